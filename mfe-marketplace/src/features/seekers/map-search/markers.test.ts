import { boundsAround, boundsWithin } from './map-area';
import { markerWording } from './marker-wording';
import { mergeMarkers } from './merge-markers';

const house = { title: 'A house', price: 125_000_000, pricePeriod: null };
const at = (id, longitude, latitude, count = 1) => ({
  id,
  count,
  latitude,
  longitude,
  area: { west: longitude, east: longitude, south: latitude, north: latitude },
  listing: count === 1 ? house : null,
});
const toPixels = ({ longitude, latitude }) => ({ x: longitude, y: -latitude });

test('markers that would cover each other become one cluster', () => {
  expect(mergeMarkers([at(2, -20, 0, 3), at(1, 20, 4), at(3, 0, 100)], toPixels)).toEqual([
    at(3, 0, 100),
    { ...at(1, -10, 1, 4), area: { west: -20, east: 20, south: 0, north: 4 } },
  ]);
});

test('a crowd of markers ends with none covered and no listing lost', () => {
  const crowd = Array.from({ length: 441 }, (_, id) => at(id, (id * 137) % 900, (id * 71) % 700));
  const merged = mergeMarkers(crowd, toPixels);
  const covers = (a, b) =>
    a !== b && Math.abs(a.longitude - b.longitude) < 44 && Math.abs(a.latitude - b.latitude) < 44;

  expect(merged.reduce((sum, { count }) => sum + count, 0)).toBe(441);
  expect(merged.filter((a) => merged.some((b) => covers(a, b)))).toEqual([]);
});

test.each([
  [house, 1, 'GH₵1.25m, A house'],
  [{ ...house, price: 250_000, pricePeriod: 'month' }, 1, 'GH₵2.5k/mo, A house'],
  [{ ...house, price: null, pricePeriod: 'year' }, 1, 'On request, A house'],
  [null, 1200, '1,200 properties'],
])('a marker for %j × %i is called "%s"', (listing, count, expected) => {
  const { text, name } = markerWording({ ...at(1, 0, 0), listing, count });
  expect(name).toBe(expected);
  expect(name.startsWith(text)).toBe(true);
});

test('an area at longitude 0 is written in plain decimals', () => {
  expect(boundsAround(at(1, 0, 5.65).area)).toBe('-0.000001,5.649999,0.000001,5.650001');
});

test('an area past the edge of the world is cut to it', () => {
  const area = { west: -1200, south: 4, east: 1200, north: 6 };
  expect(boundsWithin(area)).toBe('-180.000000,4.000001,180.000000,5.999999');
});
