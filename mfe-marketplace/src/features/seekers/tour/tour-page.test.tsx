import { renderInHost } from '@efie/contract/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inlined } from '../../../testing/inlined';
import { sampleListing } from '../../../testing/sample-listing';
import TourPage from './tour-page';

const buyWidget = {
  widgetsFor: (slot) => (slot === 'listing.action@1' ? [{ app: 'mortgage', id: 'buy' }] : []),
  Widget: ({ props }) => <button value={JSON.stringify(props)}>Buy</button>,
};
const rental = { listingType: 'For Rent', pricePeriod: 'month' };
const rooms = ['Hall', '<b>Kitchen</b>'].map((name, id) => ({
  id,
  name,
  previewUrl: `/${id}-preview.webp`,
  fullUrl: `/${id}.webp`,
  startYaw: 0,
  doors: [],
}));

function open(changes = {}, query = '') {
  const tour = changes && { ...sampleListing(), rooms: [], ...changes };
  const firstData = inlined('tour_page', { listing_id: '7' }, tour);
  renderInHost(<TourPage />, {
    url: `/tour/7${query}`,
    path: '/tour/:id',
    firstData,
    ...buyWidget,
  });
}

const texts = (elements) => [...elements].map(({ textContent }) => textContent);
const link = (name) => screen.getByRole('link', { name });

test('a missing listing is "Property not found"', () => {
  open(null);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Property not found');
  expect(link('Back to Properties')).toHaveAttribute('href', '/properties');
});

test('a listing without panoramas shows its gallery, under the breadcrumb', () => {
  open({ photos: [{ cardUrl: '/a.webp', fullUrl: '/a.webp', alt: 'The front' }] });
  const trail = within(screen.getByRole('navigation', { name: 'Breadcrumb' }));

  expect(texts(trail.getAllByRole('listitem'))).toEqual(['Home', 'Properties', 'Sample house']);
  expect(screen.getByRole('img', { name: 'The front' })).toBeVisible();
  expect(screen.getByText('This property has no 360° tour yet.')).toBeVisible();
});

test.each([
  [{}, ['Buy', 'Schedule Visit']],
  [{ price: null }, ['Schedule Visit']],
  [rental, ['Rent', 'Schedule Visit']],
  [{ status: 'Sold' }, []],
  [{ status: 'Draft', isPublic: false }, []],
])('a listing with %j offers %j', (changes, actions) => {
  open(changes);
  const steps = screen.queryByRole('group', { name: 'Next steps' });
  expect(texts(steps?.querySelectorAll('a, button') ?? [])).toEqual(actions);
});

test('Buy is given the price, and Schedule Visit the listing', () => {
  open();
  const { value } = screen.getByRole('button', { name: 'Buy' });
  expect(JSON.parse(value)).toEqual({ listingId: 7, price: 120_000_000 });
  expect(link('Schedule Visit')).toHaveAttribute('href', '/appointment?property=7');
});

test('Rent opens the cost of moving in, and leads to booking', async () => {
  open({ ...rental, cashToMoveIn: 900_000 });
  await userEvent.click(screen.getByRole('button', { name: 'Rent' }));

  expect(screen.getByRole('dialog')).toHaveTextContent('GH₵9,000');
  expect(link('Book a viewing')).toHaveAttribute('href', '/appointment?property=7');
});

test('a similar property leads to its tour if it has one, and to its agent', () => {
  open({
    similar: [
      sampleListing({ id: 8, title: 'Next door', hasTour: true }),
      sampleListing({ id: 9, title: 'No tour' }),
    ],
  });
  expect(link('Next door')).toHaveAttribute('href', '/tour/8');
  expect(link('No tour')).toHaveAttribute('href', '/properties/9');
  expect(link('Contact Agent about Next door')).toHaveAttribute('href', '/contact?property=8');
});

test.each([
  ['?room=1', '<b>Kitchen</b>'],
  ['?room=nowhere', 'Hall'],
])('the address %s opens in %s', (query, name) => {
  open({ rooms }, query);
  expect(screen.getByRole('heading', { name })).toBeVisible();
});

test('without WebGL each room is a flat picture, which can be retried', async () => {
  open({ rooms });
  expect(screen.getByText(/cannot show the 360° view/)).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: '<b>Kitchen</b>' }));
  const picture = () => screen.getByRole('img', { name: '<b>Kitchen</b>, all the way round' });

  fireEvent.error(picture());
  const notice = screen.getByText('This room could not be loaded').closest('[role="alert"]');
  await userEvent.click(within(notice).getByRole('button', { name: 'Try again' }));
  expect(picture()).toHaveAttribute('src', '/1.webp');
});
