import { matchFiles } from './match-files';

const listings = ['EL-1', 'EL-10', 'EL-10/B', 'X.1', 'X-1', null].map((reference) => ({
  reference,
}));

test('files go to the longest reference that starts their name, the cover first', () => {
  const names = ['EL-1-10.jpg', 'el_1 (2).JPG', 'EL1.png', 'EL-10 kitchen.jpg', 'EL-10-B-1.jpg'];
  const strays = ['EL-100.jpg', 'IMG_0042.jpg', 'X-1.jpg'];
  const { matched, unmatched } = matchFiles(
    listings,
    [...names, ...strays].map((name) => ({ name })),
  );

  expect(
    matched.map(({ listing, photos }) => [listing.reference, ...photos.map(({ name }) => name)]),
  ).toEqual([
    ['EL-1', 'EL1.png', 'el_1 (2).JPG', 'EL-1-10.jpg'],
    ['EL-10/B', 'EL-10-B-1.jpg'],
    ['EL-10', 'EL-10 kitchen.jpg'],
  ]);
  expect(unmatched.map(({ name }) => name)).toEqual(strays);
});
