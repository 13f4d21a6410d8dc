import { renderInHost } from '@efie/contract/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inlined } from '../../../testing/inlined';
import { fact, listingRoute, openListing } from '../../../testing/open-listing';
import { sampleListing } from '../../../testing/sample-listing';
import ListingPage from './listing-page';

const headings = () => screen.getAllByRole('heading').map(({ textContent }) => textContent);
const slotProps = (name) => JSON.parse(screen.getByTestId(name).textContent);
const addressOf = (name) => screen.queryByRole('link', { name })?.getAttribute('href');

test('a listing with no optional part has no empty section', async () => {
  await openListing();
  expect(headings()).toEqual(['Sample house', 'Specifications', 'Contact Information', 'Reviews']);
  expect(screen.getByRole('img', { name: 'Sample house (no picture)' })).toBeVisible();
  expect(['Beds', 'Furnishing', 'Subcategory'].map(fact)).toEqual(['3', 'N/A', undefined]);
  expect(screen.getByText(/has not published a phone number/)).toBeVisible();
});

test('a priced sale offers the finance and action slots', async () => {
  await openListing();
  expect(slotProps('listing.finance@1')).toEqual({
    listingId: 7,
    price: 120_000_000,
    city: 'Accra',
  });
  expect(slotProps('listing.action@1')).toEqual({ listingId: 7, price: 120_000_000 });
});

test.each([{ price: null }, { listingType: 'For Rent' }])(
  '%j has neither slot',
  async (changes) => {
    await openListing(changes);
    expect(screen.queryByTestId(/^listing/)).toBeNull();
  },
);

test('a message, a booking and the tour are each about this listing', async () => {
  await openListing({ hasTour: true });
  expect(['Send a message', 'Book a viewing', 'Virtual tour'].map(addressOf)).toEqual([
    '/contact?property=7',
    '/appointment?property=7',
    '/tour/7',
  ]);
});

test('a listing without a tour offers none', async () => {
  await openListing();
  expect(screen.queryByText(/virtual tour/i)).toBeNull();
});

test.each([{ status: 'Sold' }, { isPublic: false }])(
  '%j cannot be booked or bought',
  async (changes) => {
    await openListing(changes);
    expect(addressOf(/^Book/)).toBeUndefined();
    expect(screen.queryByTestId('listing.action@1')).toBeNull();
  },
);

test.each([
  [{ state: 'held', reason: null }, 'It is waiting for an admin’s approval.'],
  [{ state: 'held', reason: null, changes: ['price', 'title'] }, /Changed: price, title/],
  [{ state: 'suspended', reason: null }, /while its lister’s account is suspended/],
  [{ state: 'hidden', reason: 'A scam' }, 'An admin has hidden it. Reason: A scam'],
])('a lister is told about %j', async (moderation, notice) => {
  await openListing({ isPublic: false, moderation });
  expect(screen.getByText(notice)).toBeVisible();
});

test('a phone keeps Call, WhatsApp and Book in a bar', async () => {
  await openListing({
    contact: { name: 'Sample', phone: '+233000000001', whatsapp: '+233000000002' },
  });
  const bar = within(screen.getByRole('group', { name: 'Contact the lister' }));
  expect(
    bar.getAllByRole('link').map((link) => link.getAttribute('href').split('?text')[0]),
  ).toEqual(['tel:+233000000001', 'https://wa.me/233000000002', '/appointment?property=7']);
});

test('a video is fetched only when it is played, and one on another site is a link', async () => {
  const videos = [
    { url: '/storage/v1/tour.webm', title: 'Tour' },
    { url: 'https://example.com/clip', title: null },
  ];
  await openListing({ videos });
  expect(headings()).toContain('Virtual Tours');
  expect(screen.getByRole('link', { name: 'Video 2 on example.com' })).toBeVisible();
  expect(document.querySelector('video, iframe')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Play: Tour' }));
  expect(screen.getByTitle('Tour')).toHaveAttribute('src', '/storage/v1/tour.webm');
});

test('similar listings come last', async () => {
  await openListing({ similar: [sampleListing({ id: 8, title: 'Next door' })] });
  expect(headings().slice(-2)).toEqual(['Similar Properties', 'Next door']);
});

test('Back leads to the results when the listing was opened directly', async () => {
  await openListing();
  await userEvent.click(screen.getByRole('button', { name: 'Back' }));
  expect(location.pathname).toBe('/properties');
});

test('a missing listing leads back to the results, with nothing to retry', () => {
  const firstData = inlined('listing_page', { listing_id: '7' }, null);
  renderInHost(<ListingPage />, { ...listingRoute, firstData });
  expect(headings()).toEqual(['Property not found']);
  expect(screen.getByRole('link', { name: 'Back to Properties' })).toHaveAttribute(
    'href',
    '/properties',
  );
  expect(screen.queryByRole('button')).toBeNull();
});

test('a listing that fails to load offers a retry', async () => {
  renderInHost(<ListingPage />, listingRoute);
  expect(screen.getByText('Loading property details...')).toBeVisible();
  expect(await screen.findByText('Failed to load property details')).toBeVisible();
  expect(headings()).toEqual(['Property not found']);
  expect(screen.getByRole('button', { name: 'Try again' })).toBeVisible();
});
