import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { sampleListing } from '../../../testing/sample-listing';
import { withStore } from '../../../with-store';
import { describeOutcome } from './changes/outcome';
import { ListingList } from './listing-list';
import PropertiesTab from './properties-tab';
import { useOwnSearch } from './use-own-search';

const own = (id, changes = {}) => ({
  ...sampleListing(),
  id,
  title: `House ${id}`,
  listingType: 'For Rent',
  status: 'Available',
  isSample: false,
  confirmedAt: '2027-03-05T10:00:00Z',
  freshness: 'fresh',
  isComplete: true,
  favorites: 0,
  enquiries: 0,
  bookings: 0,
  ...changes,
});

const List = withStore(function List({ listings }) {
  const found = { listings, total: listings.length, page: 1, pageCount: 1 };
  return <ListingList found={found} controls={useOwnSearch()} />;
});

const open = (listings, url = '/') =>
  renderInHost(<List listings={listings} />, {
    url,
    links: { 'account.dashboard@1': '/dashboard/:tab' },
  });
const press = (name) => userEvent.click(screen.getAllByRole('button', { name }).at(-1));

test('a list that cannot load says so, and Add Property stays', async () => {
  renderInHost(<PropertiesTab />);
  const alert = await screen.findByRole('alert');
  expect(alert).toHaveTextContent('Failed to load properties. Please try again.');
  expect(screen.getByRole('link', { name: 'Add Property' })).toHaveAttribute(
    'href',
    '/properties/add',
  );
});

test.each([
  ['/?show=nonsense', 'You have no listings yet'],
  ['/?show=unconfirmed', 'Nothing to confirm'],
  ['/?search=osu', 'No listings match'],
])('an empty list at %s reads "%s"', (url, title) => {
  open([], url);
  expect(screen.getByRole('heading')).toHaveTextContent(title);
});

test.each([
  [{ freshness: 'due' }, /To confirm.*5 Mar 2027. Confirm it to keep it in search/],
  [{ freshness: 'overdue' }, /Not in search.*Confirm it to bring it back/],
  [{ moderation: { state: 'hidden', reason: 'Not yours' } }, /Hidden by an admin.*Not yours/],
  [{ moderation: { state: 'held', reason: null } }, /Awaiting approval/],
  [{ status: 'Draft', isComplete: false }, /Add its rent period or lease term/],
])('a row with %j explains itself', (changes, words) => {
  open([own(1, changes)]);
  expect(screen.getByRole('list', { name: 'Listings' })).toHaveTextContent(words);
});

test("a listing's enquiries and bookings lead to their tabs", () => {
  open([own(7, { enquiries: 2, bookings: 1 })]);
  const addressOf = (name) => screen.getByRole('link', { name }).getAttribute('href');
  expect(addressOf('2 inquiries')).toBe('/dashboard/messages?box=received&listing=7');
  expect(addressOf('1 booking')).toBe('/dashboard/viewings?listing=7');
});

test.each([
  [{}, ['Under Offer', 'Let or Sold', 'Withdrawn']],
  [{ status: 'Let' }, ['Available', 'Under Offer', 'Withdrawn']],
  [{ status: 'Draft' }, ['Available', 'delete']],
  [{ status: 'Draft', isComplete: false }, ['delete']],
])('a listing with %j can become %j', async (changes, offered) => {
  open([own(1, changes)]);
  await press('Change status');
  expect(screen.getAllByRole('radio').map(({ value }) => value)).toEqual(offered);
});

test('a mixed selection says what a change reaches, and outlasts a failure', async () => {
  open([own(1), own(2, { status: 'Draft' })]);
  await userEvent.click(screen.getByRole('checkbox', { name: 'Select this page' }));
  await press('Change status');
  await press('Save status');
  expect(screen.getByRole('alert')).toHaveTextContent('Choose a status.');

  const withdrawn = screen.getByRole('radio', { name: 'Withdrawn' });
  expect(withdrawn).toHaveAccessibleDescription(/Applies to 1 of those selected/);
  await userEvent.click(withdrawn);
  await press('Save status');
  expect(await screen.findByText(/^Nothing was withdrawn. The server could not/)).toBeVisible();
  expect(screen.getByText('2 selected')).toBeVisible();
});

test.each([
  [{ asked: 1, done: 1 }, true, /^Listing confirmed$/],
  [{ asked: 2000, done: 2000 }, true, /^2,000 listings confirmed$/],
  [{ asked: 3, done: 2 }, false, /^2 of 3 listings confirmed\. .*someone has just changed it/],
  [{ asked: 300, done: 100, failure: 'Offline.' }, false, /^100 of 300 .* Offline\.$/],
])('the outcome %j is told truly', (outcome, isComplete, words) => {
  expect(describeOutcome('confirm', outcome)).toEqual({
    isComplete,
    message: expect.stringMatching(words),
  });
});
