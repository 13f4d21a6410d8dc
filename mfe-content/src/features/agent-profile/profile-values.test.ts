import { readProfile, valuesOf } from './profile-values';

const read = (changes) => readProfile({ ...valuesOf(null, 'Ama'), ...changes }, null);

test.each([
  [{ fee: '' }, { consultation_fee: null }],
  [{ fee: '0' }, { consultation_fee: 0 }],
  [{ fee: 'GH₵ 1,200.50' }, { consultation_fee: 120_050 }],
  [{ experience: '0' }, { experience: 0 }],
  [{ phone: '024 412 3456' }, { phone: '+233244123456' }],
  [{ areas: ' Accra,, East  Legon; accra ' }, { operating_areas: ['Accra', 'East Legon'] }],
  [{ licence: ' \0 ' }, { licence_number: null }],
])('%j is saved as %j', (changes, saved) => {
  expect(read(changes).profile).toMatchObject(saved);
  expect(read(changes).errors).toEqual({});
});

test.each([
  ['name', ' '],
  ['experience', '71'],
  ['experience', '2.5'],
  ['fee', '-5'],
  ['fee', '$50'],
  ['fee', '100,000.01'],
  ['whatsapp', '12345'],
  ['email', 'ama@example.com?cc=esi'],
  ['licence', 'L'.repeat(41)],
  ['areas', 'A'.repeat(41)],
])('the %s %j gets a message', (name, text) => {
  expect(Object.keys(read({ [name]: text }).errors)).toEqual([name]);
});

test('a saved profile reads back unchanged, even with a number that could not be typed', () => {
  const agent = { name: 'Ama', areas: ['Ho'], consultationFee: 120_050, phone: '+233000000001' };
  expect(readProfile(valuesOf(agent, ''), agent).profile).toMatchObject({
    operating_areas: ['Ho'],
    consultation_fee: 120_050,
    phone: '+233000000001',
  });
});
