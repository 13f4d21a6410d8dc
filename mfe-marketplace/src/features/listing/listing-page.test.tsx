import { renderInHost } from '@efie/contract/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inlined } from '../../testing/inlined';
import { sampleListing } from '../../testing/sample-listing';
import ListingPage from './listing-page';

const route = { url: '/properties/7', path: '/properties/:id' };
const financeWidget = {
  widgetsFor: (slot) => (slot === 'listing.finance@1' ? [{ app: 'mortgage', id: 'estimate' }] : []),
  Widget: ({ props }) => <p data-testid="finance">{JSON.stringify(props)}</p>,
};

function open(changes = {}) {
  const listing = changes && sampleListing(changes);
  const firstData = inlined('listing_page', { listing_id: '7' }, listing);
  renderInHost(<ListingPage />, { ...route, ...financeWidget, firstData });
}

const fact = (label) => screen.queryByText(label, { selector: 'dt' })?.nextSibling.textContent;
const headings = () => screen.getAllByRole('heading').map(({ textContent }) => textContent);

test('a listing with no optional part has no empty section', () => {
  open();
  expect(headings()).toEqual(['Sample house', 'Specifications', 'Contact Information']);
  expect(screen.getByRole('img', { name: 'Sample house (no picture)' })).toBeVisible();
  expect(['Beds', 'Furnishing', 'Subcategory'].map(fact)).toEqual(['3', 'N/A', undefined]);
  expect(screen.getByText(/has not published contact details/)).toBeVisible();
});

test('land shows its plot and no rooms', () => {
  open({ category: 'Land', plot: { width: 70, length: 100 } });
  expect(['Plot size', 'Beds', 'Baths'].map(fact)).toEqual(['70 × 100 ft', undefined, undefined]);
});

test('a lease states its term, and an unstated fee never reads as zero', () => {
  const terms = { ...sampleListing().terms, leaseTermMonths: 30, advance: 900_000, commission: 0 };
  open({ listingType: 'For Lease', pricePeriod: 'term', cashToMoveIn: 900_000, terms });
  expect(['Lease term', 'Deposit', 'Commission', 'Total stated'].map(fact)).toEqual([
    '2 years 6 months',
    'Not stated',
    'GH₵0',
    'GH₵9,000',
  ]);
});

test('a priced sale offers the finance slot', () => {
  open();
  const props = JSON.parse(screen.getByTestId('finance').textContent);
  expect(props).toEqual({ listingId: 7, price: 120_000_000, city: 'Accra' });
});

test.each([{ price: null }, { listingType: 'For Rent' }])('%j has no finance slot', (changes) => {
  open(changes);
  expect(screen.queryByTestId('finance')).toBeNull();
});

test('a phone keeps Call and WhatsApp in a bar', () => {
  open({ contact: { name: 'Sample', phone: '+233000000001', whatsapp: '+233000000002' } });
  const links = within(screen.getByRole('group', { name: 'Contact the lister' })).getAllByRole(
    'link',
  );
  expect(links.map((link) => link.href.split('?')[0])).toEqual([
    'tel:+233000000001',
    'https://wa.me/233000000002',
  ]);
});

test('a video is fetched only when it is played, and one on another site is a link', async () => {
  const videos = [
    { url: '/storage/v1/tour.webm', title: 'Tour' },
    { url: 'https://example.com/clip', title: null },
  ];
  open({ videos });
  expect(screen.getByRole('link', { name: 'Video 2 on example.com' })).toBeVisible();
  expect(document.querySelector('video, iframe')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Play: Tour' }));
  expect(screen.getByTitle('Tour')).toHaveAttribute('src', 'http://localhost/storage/v1/tour.webm');
});

test('Back leads to the results when the listing was opened directly', async () => {
  open();
  await userEvent.click(screen.getByRole('button', { name: 'Back' }));
  expect(location.pathname).toBe('/properties');
});

test('a missing listing leads back to the results, with nothing to retry', () => {
  open(null);
  expect(headings()).toEqual(['Property not found']);
  expect(screen.getByRole('link', { name: 'Back to Properties' })).toHaveAttribute(
    'href',
    '/properties',
  );
  expect(screen.queryByRole('button')).toBeNull();
});

test('a listing that fails to load offers a retry', async () => {
  renderInHost(<ListingPage />, route);
  expect(screen.getByText('Loading property details...')).toBeVisible();
  expect(await screen.findByText('Failed to load property details')).toBeVisible();
  expect(headings()).toEqual(['Property not found']);
  expect(screen.getByRole('button', { name: 'Try again' })).toBeVisible();
});
