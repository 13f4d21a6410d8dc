import { renderInHost } from '@efie/contract/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ListingCard } from '../cards/listing-card';
import { inlined } from '../../../testing/inlined';
import { sampleListing } from '../../../testing/sample-listing';
import { withStore } from '../../../with-store';
import './quick-view';

const Card = withStore(ListingCard);
const answer = (listing) => ({ firstData: inlined('listing_page', { listing_id: '7' }, listing) });

async function open(options = {}) {
  const { toasts } = renderInHost(<Card listing={sampleListing()} />, options);
  await userEvent.click(screen.getByRole('button', { name: 'Quick view' }));
  return { toasts, dialog: within(screen.getByRole('dialog', { name: 'Sample house' })) };
}

test('a listing without a tour offers none', async () => {
  const { dialog } = await open(answer(sampleListing()));
  await dialog.findByText('Full details');
  expect(dialog.queryByText('Virtual Tour')).toBeNull();
});

test('it gives the facts, and leads to a visit, the tour and the listing', async () => {
  const { dialog } = await open(answer(sampleListing({ hasTour: true })));
  const links = await dialog.findAllByRole('link');
  expect(links.map((link) => [link.textContent, link.getAttribute('href')])).toEqual([
    ['Schedule Visit', '/appointment?property=7'],
    ['Virtual Tour', '/tour/7'],
    ['Full details', '/properties/7'],
  ]);
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /For Sale.*GH₵1,200,000 Negotiable.*3 beds 1 bath 1,800 sqft.*East Legon, Accra/,
  );
});

test('a sold property offers no visit, and a failed save says so', async () => {
  const user = { id: 'someone' };
  const { dialog, toasts } = await open({ ...answer(sampleListing({ status: 'Sold' })), user });
  await userEvent.click(await dialog.findByRole('button', { name: 'Save to Dashboard' }));
  await waitFor(() => expect(toasts).toEqual(['Error saving property']));
  expect(dialog.queryByRole('link', { name: 'Schedule Visit' })).toBeNull();
});

test('it says that it is loading', async () => {
  const { dialog } = await open({ supabase: () => new Promise(() => undefined) });
  expect(await dialog.findByRole('status')).toHaveTextContent('Loading details');
});

test.each([
  ['the server is unreachable', {}, /Check your connection.*Try again/],
  ['the listing is gone', answer(null), /no longer listed/],
])('when %s it says so, with a Close button', async (_case, options, reason) => {
  const { dialog } = await open(options);
  const alert = await dialog.findByRole('alert');
  expect(alert).toHaveTextContent('Failed to load details');
  expect(alert).toHaveTextContent(reason);
  await userEvent.click(within(alert).getByRole('button', { name: 'Close' }));
  expect(screen.queryByRole('dialog')).toBeNull();
});
