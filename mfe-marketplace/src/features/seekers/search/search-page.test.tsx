import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { openResults as open, press } from '../../../testing/open-results';

test('the results and their count show at once from the inlined answer', () => {
  open({ page: '2' });
  expect(screen.getByRole('status')).toHaveTextContent('13 properties, showing 13–13');
  expect(screen.getByRole('link', { name: 'Sample house' })).toBeVisible();
});

test('the filters start from the address, even one that names a neighbourhood', async () => {
  open(
    { type: 'RENT', location: 'East Legon', maxPrice: '5000', sort: 'nonsense' },
    { location: { name: 'East Legon', slug: 'east-legon' } },
  );
  expect(screen.getByLabelText('Sort by')).toHaveValue('newest');
  await press(/^Filters/);
  expect(screen.getByRole('radio', { name: 'For Rent' })).toBeChecked();
  expect(screen.getByLabelText('City')).toHaveValue('east-legon');
  expect(screen.getByLabelText('Maximum price')).toHaveValue('5,000');
});

test('a bad price keeps the sheet open, with the text, a message and focus', async () => {
  open();
  await press('Filters');
  const maximum = screen.getByLabelText('Maximum price');
  await userEvent.type(maximum, 'cheap');
  await press('Show results');
  expect(maximum).toHaveValue('cheap');
  expect(maximum).toHaveFocus();
  expect(maximum).toHaveAccessibleDescription(/Enter an amount in cedis/);

  await userEvent.clear(maximum);
  expect(maximum).toBeValid();
  await userEvent.type(maximum, '350k');
  await press('Show results');
  expect(location.search).toBe('?maxPrice=350000');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a choice takes the typed price with it, and a reset clears unapplied text too', async () => {
  open();
  await press('Filters');
  await userEvent.type(screen.getByLabelText('Minimum price'), '2k');
  await userEvent.selectOptions(screen.getByLabelText('City'), 'Accra');
  expect(location.search).toBe('?minPrice=2000&location=accra');

  await userEvent.type(screen.getByLabelText('Maximum price'), '9');
  await press('Reset');
  expect(location.search).toBe('');
  expect(screen.getByLabelText('Minimum price')).toHaveValue('');
  expect(screen.getByLabelText('Maximum price')).toHaveValue('');
});

test('a minimum above the maximum changes places with it', async () => {
  open({ minPrice: '1000' });
  await press(/^Filters/);
  await userEvent.type(screen.getByLabelText('Minimum price'), '{Control>}a{/Control}5k');
  await userEvent.type(screen.getByLabelText('Maximum price'), '1000');
  await userEvent.click(screen.getByLabelText('Gym'));
  expect(location.search).toBe('?minPrice=1000&maxPrice=5000&amenities=gym');
  expect(screen.getByLabelText('Minimum price')).toHaveValue('1000');
  expect(screen.getByLabelText('Maximum price')).toHaveValue('5,000');
});

test('a city takes the place of a circle and of an area of the map', async () => {
  open({ near: 'osu', radius: '5', bounds: '0,5,1,6' });
  await press(/^Filters/);
  await userEvent.selectOptions(screen.getByLabelText('City'), 'Accra');
  expect(location.search).toBe('?location=accra');
});

test('earlier results stay, marked as busy, while the next ones load', async () => {
  open({ amenities: 'gym' }, { amenities: [{ name: 'Gym', slug: 'gym' }] });
  await press('Remove Gym');
  expect(location.search).toBe('');
  expect(screen.getByRole('status')).toHaveTextContent('Loading properties...');
  expect(screen.getByRole('article').closest('[aria-busy=true]')).not.toBeNull();
});

test('no results offers to clear the filters', async () => {
  open({ search: 'igloo' }, { search: 'igloo' }, { listings: [], total: 0, page: 1, pageCount: 1 });
  expect(screen.getByText('No properties found.')).toBeVisible();
  await press('Clear all filters');
  expect(location.search).toBe('');
  expect(screen.getByLabelText('Search properties')).toHaveValue('');
});

test('bedrooms, kind, furnishing, amenities and cash go into the address', async () => {
  open({ maxBeds: '2' });
  await press('Filters');
  await userEvent.selectOptions(screen.getByLabelText('Min. bedrooms'), '3');
  await userEvent.selectOptions(screen.getByLabelText('Min. bathrooms'), '2');
  await userEvent.selectOptions(screen.getByLabelText('Property type'), 'House');
  await userEvent.selectOptions(screen.getByLabelText('Furnishing'), 'Furnished');
  await userEvent.type(screen.getByLabelText('Cash to move in'), '26.4k');
  await userEvent.click(screen.getByLabelText('Gym'));
  await userEvent.click(screen.getByLabelText('Garden'));
  expect(Object.fromEntries(new URLSearchParams(location.search))).toEqual({
    minBeds: '3',
    maxBeds: '3',
    minBaths: '2',
    propertyType: 'house',
    furnishing: 'furnished',
    maxCash: '26400',
    amenities: 'gym,garden',
  });
});

describe('words that were read as filters', () => {
  const search = 'house under 2m pool';
  beforeEach(() => {
    const reading = { propertyType: 'house', maxPrice: '2000000', search: 'pool' };
    const propertyType = { name: 'House', slug: 'house' };
    open({ search }, { typed: search, reading, search: 'pool', propertyType, maxPrice: 2e8 });
  });

  test('become parameters when a chip is removed', async () => {
    await press('Remove House');
    expect(location.search).toBe('?search=pool&maxPrice=2000000');
    expect(screen.getByLabelText('Search properties')).toHaveValue('pool');
  });

  test('show in the form, and stay as typed until it contradicts them', async () => {
    await press(/^Filters/);
    expect(screen.getByLabelText('Maximum price')).toHaveValue('2,000,000');
    await userEvent.click(screen.getByRole('radio', { name: 'For Sale' }));
    expect(location.search).toBe('?search=house+under+2m+pool&type=buy');
    await userEvent.selectOptions(screen.getByLabelText('Property type'), 'Any');
    expect(location.search).toBe('?search=pool&type=buy&maxPrice=2000000');
  });

  test('leave nothing behind when other words are searched for', async () => {
    await userEvent.clear(screen.getByLabelText('Search properties'));
    await userEvent.type(screen.getByLabelText('Search properties'), 'shop{Enter}');
    expect(location.search).toBe('?search=shop');
  });
});
