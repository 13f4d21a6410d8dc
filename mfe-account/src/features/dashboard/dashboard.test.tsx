import { renderInHost } from '@efie/contract/testing';
import { CounterTile } from '@efie/shared-ui';
import { jest } from '@jest/globals';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Mail } from 'lucide-react';
import AdminPage from './admin-page';
import DashboardPage from './dashboard-page';
import HomeTab from './home-tab';

const seeker = { id: '1', email: 'ama@example.com', name: 'Ama Ɔpoku', role: 'user' };
const tabs = [
  { id: 'home', label: 'Home' },
  { id: 'listings', label: 'My Properties', access: 'landlord' },
  { id: 'saved', label: 'Saved Properties' },
];

const openDashboard = (url, user = {}) =>
  renderInHost(<DashboardPage />, {
    url,
    path: '/dashboard/:tab?',
    user: { ...seeker, ...user },
    widgetsFor: (slot) => (slot === 'dashboard.tab@1' ? tabs : []),
    Widget: ({ widget }) => <h2>The {widget.label} tab</h2>,
  });

async function menuItems() {
  await userEvent.click(screen.getByRole('button', { name: /menu$/ }));
  const items = within(screen.getByRole('navigation')).getAllByRole('listitem');
  return items.map((item) => item.textContent);
}

test.each([
  ['Ama Ɔpoku', 'Welcome back, Ama Ɔpoku'],
  ['', 'Welcome back, ama@example.com'],
])('a user named %j is greeted with %j, on the first tab', (name, greeting) => {
  openDashboard('/dashboard', { name });

  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(greeting);
  expect(screen.getByText('The Home tab')).toBeVisible();
});

test.each([
  ['user', ['Home', 'Saved Properties', 'Log Out']],
  ['landlord', ['Home', 'My Properties', 'Saved Properties', 'Log Out']],
  ['admin', ['Home', 'My Properties', 'Saved Properties', 'Admin', 'Log Out']],
])('the menu of the role %s has %j', async (role, items) => {
  openDashboard('/dashboard/saved', { role });

  expect(document.title).toBe('Saved Properties – Dashboard');
  expect(await menuItems()).toEqual(items);
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Saved Properties');
});

test("a seeker at a lister's tab is told how to become one", () => {
  openDashboard('/dashboard/listings');

  expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent(
    'My Properties is for listers',
  );
  expect(screen.getByText('Open your profile').closest('a')).toHaveAttribute(
    'href',
    '/dashboard/profile',
  );
});

test('an unknown tab is not found, and the menu stays', async () => {
  openDashboard('/dashboard/nothing');

  expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent('Page Not Found');
  expect(await menuItems()).toContain('Home');
});

test("an admin area without tabs says so, and leads to the admin's own dashboard", () => {
  renderInHost(<AdminPage />, { user: { ...seeker, role: 'admin' } });

  expect(screen.getByRole('heading', { name: 'Nothing to manage' })).toBeVisible();
  expect(screen.getByRole('link')).toHaveAttribute('href', '/dashboard/home');
});

test('Home offers the quick actions that are live, and no heading over nothing', () => {
  const links = { 'marketplace.add-listing@1': '/properties/add' };
  renderInHost(<HomeTab />, { user: seeker, links });

  expect(screen.getByRole('heading')).toHaveTextContent('Quick actions');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/properties/add');
  expect(screen.getByRole('listitem')).toHaveTextContent(
    'Add New PropertyList a property for rent/sale',
  );
});

describe('a counter', () => {
  const show = (props) =>
    renderInHost(
      <CounterTile label="New Messages" icon={Mail} to="/messages" query={{}} {...props} />,
    );

  test('spins while it loads', () => {
    show({});
    expect(screen.getByRole('status', { name: 'Loading New Messages' })).toBeVisible();
  });

  test('offers a retry when it fails', async () => {
    const onRetry = jest.fn();
    show({ query: { isError: true, refetch: onRetry } });
    await userEvent.click(screen.getByRole('button', { name: 'Try again' }));

    expect(screen.getByRole('alert')).toHaveTextContent('Failed to load data');
    expect(onRetry).toHaveBeenCalledTimes(1);
  });

  test('keeps its last count, even zero, when a refresh fails', () => {
    show({ count: 0, query: { isError: true } });

    expect(screen.getByRole('link', { name: '0 New Messages' })).toBeVisible();
    expect(screen.queryByRole('alert')).toBeNull();
  });
});
