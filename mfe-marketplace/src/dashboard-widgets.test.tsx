import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { descriptor } from './descriptor';

async function open(id, options = {}) {
  const { module } = descriptor.widgets.find((widget) => widget.id === id);
  const { default: Widget } = await import(module);
  renderInHost(<Widget />, {
    user: { id: 'tenant' },
    links: { 'account.dashboard@1': '/dashboard/:tab' },
    ...options,
  });
}

describe.each([
  ['saved-properties', 'Saved Properties', 'Failed to load properties. Please try again.'],
  ['favorites', 'Favorites', 'Failed to load properties. Please try again.'],
  ['saved-searches', 'Saved Searches', 'Failed to load your saved searches'],
  ['bookings', 'Bookings', 'Failed to load bookings'],
])('%s', (id, title, failure) => {
  test('the tab keeps its heading when it cannot load', async () => {
    await open(id);
    expect(await screen.findByRole('alert')).toHaveTextContent(failure);
    expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent(title);
  });

  test('the counter links to its tab, and shows no number when it cannot load', async () => {
    await open(`${id}-counter`);
    expect(await screen.findByRole('alert')).toHaveTextContent('Failed to load data');
    expect(screen.getByRole('link')).toHaveAttribute('href', `/dashboard/${id}`);
    expect(screen.getByRole('link')).not.toHaveTextContent(/\d/);
  });
});

test('a list that fails again advises a refresh', async () => {
  await open('saved-properties');
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(
    await screen.findByText('Error loading properties. Please refresh the page.'),
  ).toBeVisible();
});

test.each(['', '?page=x'])('no bookings, at "%s", leads to making one', async (query) => {
  const none = { bookings: [], total: 0, active: 0, page: 1, pageCount: 1 };
  const firstData = { function: 'tenant_bookings', arguments: { page: 1 }, result: none };
  await open('bookings', { url: `/${query}`, firstData });
  expect(screen.getByRole('heading', { level: 3 })).toHaveTextContent('No bookings yet');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/appointment');
});
