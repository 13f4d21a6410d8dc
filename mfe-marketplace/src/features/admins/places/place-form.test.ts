import { placeFields, placeProblems } from './place-form';

const osu = {
  kind: 'neighbourhood',
  name: ' Osu ',
  regionId: '1',
  cityId: '2',
  spellings: 'Ossu, Osu RE\n\n',
  position: ' 5.556,−0.182 ',
};

test('what was typed becomes the fields of a place', () => {
  expect(placeProblems(osu)).toEqual({});
  expect(placeFields(osu)).toEqual({
    kind: 'neighbourhood',
    name: 'Osu',
    region_id: 1,
    city_id: 2,
    spellings: ['Ossu', 'Osu RE'],
    latitude: 5.556,
    longitude: -0.182,
  });
});

test('a region forgets the parents that were chosen before its kind was', () => {
  expect(placeFields({ ...osu, kind: 'region' })).toMatchObject({ region_id: null, city_id: null });
});

test.each([
  ['name', ' '],
  ['cityId', ''],
  ['regionId', ''],
  ['position', '5.556'],
  ['position', '-0.182, 5.556'],
  ['position', '5,5 0,1'],
  ['position', '5e0, 0'],
])('a %s of "%s" is a problem', (field, value) => {
  expect(Object.keys(placeProblems({ ...osu, [field]: value }))).toEqual([field]);
});
