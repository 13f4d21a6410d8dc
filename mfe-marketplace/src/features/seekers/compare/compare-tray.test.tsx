import { renderInHost } from '@efie/contract/testing';
import { act, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ListingGrid } from '../cards/listing-grid';
import { sampleListing } from '../../../testing/sample-listing';
import { withStore } from '../../../with-store';
import { CompareTray } from './compare-tray';
import { readPicks } from './stored-picks';

const listings = [1, 2, 3].map((id) => sampleListing({ id, title: `House ${id}` }));
const Page = withStore(() => (
  <>
    <ListingGrid listings={listings} />
    <CompareTray />
  </>
));
const control = (id) => screen.getByRole('button', { name: 'Compare', description: `House ${id}` });
const key = 'efie-private:compare';

beforeEach(() => localStorage.clear());

test('one pick gives the hint once, two open the comparison, and Remove closes it', async () => {
  renderInHost(<Page />);
  await userEvent.click(control(1));
  expect(await screen.findByText('Select another property to compare')).toBeVisible();

  await userEvent.click(control(2));
  const dialog = within(screen.getByRole('dialog', { name: 'Compare Properties' }));
  expect(await dialog.findByRole('alert')).toHaveTextContent('Failed to load details');

  await userEvent.click(dialog.getByRole('button', { name: 'Remove', description: 'House 1' }));
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(readPicks()).toEqual([{ id: 2, title: 'House 2' }]);
});

test('stored picks come back, refuse a third with the reason, and outlast logging in', async () => {
  localStorage.setItem(key, JSON.stringify(listings.slice(0, 2)));
  const { toasts, setAuth } = renderInHost(<Page />);
  await screen.findByRole('region', { name: 'Properties to compare' });
  await userEvent.click(control(3));
  await act(async () => setAuth({ status: 'signed-in', user: { id: 'someone' } }));

  expect(toasts).toEqual(['You can compare two properties at a time. Remove one to add another.']);
  expect([1, 2, 3].map((id) => control(id).getAttribute('aria-pressed'))).toEqual([
    'true',
    'true',
    'false',
  ]);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test.each(['{', 'null', '7', '[null, {"id": "1"}]'])('damaged storage is no picks: %s', (text) => {
  localStorage.setItem(key, text);
  expect(readPicks()).toEqual([]);
});
