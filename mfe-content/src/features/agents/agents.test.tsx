import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import DirectoryPage from './directory/directory-page';
import AgentPage from './page/agent-page';

const agent = {
  id: 7,
  name: 'Esi Cudjoe',
  title: 'Broker',
  imageUrl: null,
  summary: 'Knows Takoradi.',
  experience: 9,
  expertise: ['Land', 'Rentals', 'Relocation', 'Warehouses'],
  areas: ['Takoradi'],
  rating: 4,
  reviewCount: 2,
  sales: 3,
  listingCount: 5,
  isVerified: false,
  isSample: false,
};
const contact = {
  licenceNumber: 'L-1',
  consultationFee: 0,
  isActive: true,
  phone: '+233244123456',
  whatsapp: '+233244123456',
  email: null,
};
const inlined = (name, values, data) => ({
  app: 'content',
  function: name,
  arguments: values,
  result: { found: !!data, data },
});
const hrefOf = (name) => screen.getByRole('link', { name }).getAttribute('href');

function openDirectory(agents, total = agents.length, filters = {}) {
  const values = { search: '', expertise: '', location: '', sort: '', pages: '', ...filters };
  const data = { agents, total, expertise: ['Land'], locations: ['Takoradi'] };
  renderInHost(<DirectoryPage />, {
    url: `/agents?${new URLSearchParams(filters)}`,
    firstData: inlined('agents_page', values, data),
  });
}

const openAgent = (data) =>
  renderInHost(<AgentPage />, {
    url: '/agents/7',
    path: '/agents/:id',
    firstData: inlined('agent_page', { agent: '7' }, data),
    links: { 'marketplace.search@1': '/properties', 'marketplace.appointment@1': '/appointment' },
  });

test('a card has the rating, sales, years, summary and first three tags', () => {
  openDirectory([agent], 1);
  const card = screen.getByRole('article');
  expect(card).toHaveTextContent('BrokerRated 4.0 out of 5 (3+ sales) 9+ yrs');
  expect(card).toHaveTextContent(/Knows Takoradi.*LandRentalsRelocation$/);
  expect(hrefOf('Esi Cudjoe')).toBe('/agents/7');
  expect(screen.queryByRole('button', { name: 'Load More' })).toBeNull();
});

test('an agent with no reviews and no sales is new', () => {
  openDirectory([{ ...agent, rating: null, sales: 0 }]);
  expect(screen.getByRole('article')).toHaveTextContent('Broker New agent 9+ yrs');
});

test('the controls have the specified choices', () => {
  openDirectory([agent]);
  expect(screen.getByPlaceholderText('Search agents...')).toBeVisible();
  expect(screen.getAllByRole('option').map((option) => option.textContent)).toEqual([
    'All Expertise',
    'Land',
    'All Locations',
    'Takoradi',
    'Sort By',
    'Top Rated',
    'Most Experience',
    'Name A-Z',
  ]);
});

test('a page that fails leaves the first, and a new sort starts again from page one', async () => {
  openDirectory([agent], 7);
  await userEvent.click(screen.getByRole('button', { name: 'Load More' }));
  expect(location.search).toBe('?page=2');
  expect(await screen.findByText('More agents could not be loaded')).toBeVisible();
  expect(screen.getByRole('article')).toBeVisible();

  await userEvent.selectOptions(screen.getByLabelText('Sort by'), 'Name A-Z');
  expect(location.search).toBe('?sort=name');
  expect(await screen.findByText('Agents could not be loaded')).toBeVisible();
});

test('no match says so, and offers every agent', async () => {
  openDirectory([], 0, { location: 'Atlantis' });
  expect(screen.getByText('No agents found matching your criteria.')).toBeVisible();
  expect(screen.getByLabelText('Location')).toHaveValue('Atlantis');
  await userEvent.click(screen.getByRole('button', { name: 'Show all agents' }));
  expect(location.search).toBe('');
});

test('six skeletons show during the first load, and a failure has a retry', async () => {
  renderInHost(<DirectoryPage />);
  expect(document.querySelectorAll('[data-loading]')).toHaveLength(6);
  expect(await screen.findByRole('button', { name: 'Try again' })).toBeVisible();
});

test("an agent's page has the licence, fee, contact, booking and listings", () => {
  openAgent({ ...agent, ...contact });
  expect(screen.getByText('L-1 (not verified)')).toBeVisible();
  expect(screen.queryByText('Verified agent')).toBeNull();
  expect(screen.getByText('Consultation fee').nextSibling).toHaveTextContent('Free');
  expect(
    ['Call 024 412 3456', 'WhatsApp', 'Book a consultation', 'View 5 listings'].map(hrefOf),
  ).toEqual([
    'tel:+233244123456',
    'https://wa.me/233244123456',
    '/appointment?agent=7',
    '/properties?agent=7',
  ]);
});

test('an agent who no longer lists cannot be booked', () => {
  openAgent({ ...agent, ...contact, isActive: false });
  expect(screen.getByText('This agent is not taking enquiries or bookings')).toBeVisible();
  expect(screen.queryByRole('link', { name: 'Book a consultation' })).toBeNull();
});

test('an unknown agent leads back to the directory', () => {
  openAgent(null);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Agent not found');
  expect(hrefOf('See all agents')).toBe('/agents');
});
