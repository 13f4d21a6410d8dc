import { jest } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { openResults, press } from '../../../../testing/open-results';
import { sampleListing } from '../../../../testing/sample-listing';

function answerWith(getCurrentPosition) {
  const value = getCurrentPosition && { getCurrentPosition };
  Object.defineProperty(navigator, 'geolocation', { value, configurable: true });
}
const at = (latitude, longitude) => (found) => found({ coords: { latitude, longitude } });
const choose = (label, option) => userEvent.selectOptions(screen.getByLabelText(label), option);

async function openFilters(...results: Parameters<typeof openResults>) {
  openResults(...results);
  await press(/^Filters/);
}

test('choosing a radius detects a fresh, accurate position, even on longitude 0', async () => {
  const getCurrentPosition = jest.fn(at(5.64512, 0));
  answerWith(getCurrentPosition);
  await openFilters();
  expect(screen.getByLabelText('Radius')).toHaveTextContent('Show All1 km5 km10 km20 km50 km');
  await choose('Radius', '10 km');

  expect(await screen.findByRole('option', { name: 'Detected location' })).toBeInTheDocument();
  expect(location.search).toBe('?radius=10&near=5.645%2C0.000');
  expect(getCurrentPosition.mock.calls).toEqual([
    [
      expect.anything(),
      expect.anything(),
      { enableHighAccuracy: true, timeout: 5000, maximumAge: 0 },
    ],
  ]);
});

test.each([
  ['Geolocation is not supported by your browser.', undefined],
  ['Invalid location coordinates received.', at(NaN, 0)],
  ['Your browser did not allow us to use your location.', (_, fail) => fail({ code: 1 })],
  ['Your location could not be found.', (_, fail) => fail({ code: 2 })],
  ['Finding your location took too long.', (_, fail) => fail({ code: 3 })],
])('after "%s" an area can be picked', async (message, getCurrentPosition) => {
  answerWith(getCurrentPosition);
  await openFilters();
  await press('Use my location');
  expect(await screen.findByRole('alert')).toHaveTextContent(`${message} Pick an area instead.`);

  await choose('Around', 'Osu');
  expect(location.search).toBe('?near=osu&radius=5');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a position that comes after an area was picked is dropped', async () => {
  let answer;
  answerWith((found) => (answer = found));
  await openFilters();
  await press('Use my location');
  await choose('Around', 'Osu');
  await act(() => Promise.resolve(at(6, -1)(answer)));
  expect(location.search).toBe('?near=osu&radius=5');
});

test('a radius widens the place already searched in', async () => {
  const place = { name: 'Osu', slug: 'osu', kind: 'neighbourhood' } as const;
  await openFilters({ location: 'Osu' }, { location: place });
  await choose('Radius', '1 km');
  expect(location.search).toBe('?near=osu&radius=1');
});

test('a negative radius shows all', async () => {
  await openFilters({ radius: '-5' });
  expect(screen.getByLabelText('Radius')).toHaveDisplayValue('Show All');
});

test('a card shows its distance', () => {
  openResults({}, {}, { listings: [{ ...sampleListing(), distance: 2349 }] });
  expect(screen.getByRole('article')).toHaveTextContent('East Legon, Accra · 2.3 km away');
});
