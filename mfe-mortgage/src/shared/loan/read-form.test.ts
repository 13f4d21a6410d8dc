import fc from 'fast-check';
import { calculate } from './calculate';
import { readForm, writeForm } from './read-form';

const read = (typed) => readForm(new URLSearchParams({ amount: '350000', ...typed }));

test.each([
  ['amount', '350,000', 350_000_00],
  ['amount', 'GH₵350k', 350_000_00],
  ['amount', '50000.', 50_000_00],
  ['downPayment', '', 0],
  ['downPayment', '20%', 70_000_00],
  ['downPayment', '20', 70_000_00],
  ['downPayment', '12,5', 43_750_00],
  ['downPayment', '20,000', 20_000_00],
  ['downPayment', '20k', 20_000_00],
  ['downPayment', 'GH₵20', 20_00],
  ['rate', '24%', 24],
  ['rate', '24,5', 24.5],
  ['rate', '24.', 24],
  ['rate', '0', 0],
  ['term', '5', 5],
  ['term', '25 years', 25],
  ['propertyTax', '1.2k', 1_200_00],
])('%s may be typed as "%s"', (name, text, value) => {
  expect(read({ [name]: text }).inputs[name]).toBe(value);
});

test.each([
  ['amount', ' ', 'Property value is required'],
  ['amount', '49,999.99', 'Property value must be at least GH₵50,000'],
  ['amount', 'GH₵-350k', 'Property value cannot be negative'],
  ['amount', '2bn', 'Property value cannot be more than GH₵1,000,000,000'],
  ['amount', '9'.repeat(400), 'Property value cannot be more than GH₵1,000,000,000'],
  ['amount', '$350,000', 'Enter an amount in cedis, like 350,000 or 350k'],
  ['downPayment', '350000', 'Down payment exceeds property value'],
  ['downPayment', '120%', 'Down payment exceeds property value'],
  ['downPayment', '-5%', 'Down payment cannot be negative'],
  ['rate', '', 'Interest rate is required'],
  ['rate', '-1', 'Interest rate cannot be negative'],
  ['rate', '101', 'Interest rate cannot be more than 100%'],
  ['rate', '1,000', 'Enter a yearly rate, like 24 or 24.5'],
  ['term', '', 'Loan term is required'],
  ['term', '4', 'Loan term must be 5 to 25 whole years'],
  ['term', '26', 'Loan term must be 5 to 25 whole years'],
  ['term', '7.5', 'Loan term must be 5 to 25 whole years'],
  ['homeInsurance', 'NaN', 'Enter an amount in cedis, like 350,000 or 350k'],
])('%s "%s" gets a message and no result', (name, text, message) => {
  const { fields, inputs } = read({ [name]: text });
  expect(fields[name]).toEqual({ text, error: message });
  expect(inputs).toBeUndefined();
});

test('the city is Accra at first, and anywhere when it is not known', () => {
  expect(read({}).city.label).toBe('Accra');
  expect(read({ city: 'Cape Coast' }).city.value).toBe('cape-coast');
  expect(read({ city: 'Lomé' }).city).toBeUndefined();
});

test('written to an address and read back, any inputs are the same', () => {
  const money = fc.integer({ min: 0, max: 1e11 });
  const all = fc.record({
    amount: fc.integer({ min: 50_000_00, max: 1e11 }),
    downPayment: fc.integer({ min: 0, max: 49_999_99 }),
    rate: fc.double({ min: 0, max: 100, noNaN: true }),
    term: fc.integer({ min: 5, max: 25 }),
    propertyTax: money,
    homeInsurance: money,
  });
  const property = fc.property(all, (inputs) => {
    const form = readForm(new URLSearchParams(writeForm(inputs, '')));
    expect([form.inputs, form.city]).toEqual([inputs, undefined]);
  });
  fc.assert(property, { seed: 233, numRuns: 300 });
});

test('whatever is typed gives either a message by that field or whole pesewas', () => {
  const names = fc.constantFrom(...Object.keys(read({}).fields));
  const texts = fc.oneof(fc.string(), fc.double().map(String), fc.stringMatching(/^[\d.,%km -]+$/));
  const property = fc.property(names, texts, (name, text) => {
    const { fields, inputs } = read({ [name]: text });
    if (!inputs) return Boolean(fields[name].error);
    const { monthly, totalInterest, totalPayment } = calculate(inputs);
    return [monthly.total, totalInterest, totalPayment].every(Number.isSafeInteger);
  });
  expect(fc.check(property, { seed: 233, numRuns: 2000 }).counterexample).toBeNull();
});
