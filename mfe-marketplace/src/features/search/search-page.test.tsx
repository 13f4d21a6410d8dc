import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inlined } from '../../testing/inlined';
import { sampleListing } from '../../testing/sample-listing';
import SearchPage from './search-page';

const unfiltered = { search: null, type: null, location: null, minPrice: null, maxPrice: null };

/** Only the first address has an answer; any other stays loading. */
function open(query = {}, applied = {}, changes = {}) {
  const results = {
    listings: [sampleListing()],
    total: 13,
    page: 2,
    pageCount: 2,
    pageSize: 12,
    filters: { ...unfiltered, amenities: [], ...applied },
    cities: [{ name: 'Accra', slug: 'accra' }],
    ...changes,
  };
  renderInHost(<SearchPage />, {
    url: `/properties?${new URLSearchParams(query)}`,
    firstData: inlined('search_page', { filters: query }, results),
    supabase: () => new Promise(() => undefined),
  });
}

const press = (name) => userEvent.click(screen.getByRole('button', { name }));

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
  expect(screen.getByRole('searchbox')).toHaveValue('');
});
