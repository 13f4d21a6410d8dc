import { renderInHost } from '@efie/contract/testing';
import { cleanup, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { act } from 'react';
import CalculatorPage from '../calculator/calculator-page';
import CalculationsCounter from './calculations-counter';
import CalculationsTab from './calculations-tab';

const user = { id: 'seeker' };
const links = { 'account.login@1': '/login', 'account.dashboard@1': '/dashboard/:tab' };
const failure = 'Failed to save calculation. Please try again.';
const open = (url, options = {}) =>
  renderInHost(<CalculatorPage />, { url, path: '/mortgage', links, ...options });
const save = () => userEvent.click(screen.getByText('Save Calculation'));

afterEach(() => localStorage.clear());

test('with no result there is nothing to save', async () => {
  const { toasts } = open('/mortgage');
  await save();
  expect([toasts, location.pathname]).toEqual([['No calculation to save.'], '/mortgage']);
});

// There is no database here, so each attempt to save ends in the failure's message.
test('a visitor logs in, and saving is then tried unasked', async () => {
  open('/mortgage?amount=350k');
  await save();
  expect(location.pathname + location.search).toBe('/login?from=%2Fmortgage%3Famount%3D350k');
  cleanup();

  const { toasts } = open('/mortgage?amount=350k', { user });
  await waitFor(() => expect(toasts).toEqual([failure]));
});

test('coming back to other figures saves nothing', async () => {
  open('/mortgage?amount=350k');
  await save();
  cleanup();

  const { toasts } = open('/mortgage?amount=500k', { user });
  await userEvent.click(screen.getByText('Subscribe to rate alerts'));
  await waitFor(() => expect(toasts).toEqual([expect.stringMatching(/could not be reached/)]));
});

test('a click while the session is being checked waits for the answer', async () => {
  const { toasts, setAuth } = open('/mortgage?amount=350k');
  act(() => setAuth({ status: 'loading', user: null }));
  await save();
  act(() => setAuth({ status: 'signed-in', user }));
  await waitFor(() => expect(toasts).toEqual([failure]));
});

describe('the dashboard', () => {
  const show = (element, page, result) =>
    renderInHost(element, {
      url: `/?page=${page}`,
      user,
      links,
      firstData: { function: 'saved_calculation_page', arguments: { page }, result },
    });

  test('says when there are none', () => {
    show(<CalculationsTab />, 1, { total: 0, page: 1, pageCount: 1, items: [] });
    expect(screen.getByText('No saved calculations found.')).toBeVisible();
    expect(screen.getByText('Start by creating new calculations!')).toBeVisible();
  });

  test('shows the page in the address', () => {
    const inputs = {
      amount: 350_000_00,
      downPayment: 0,
      rate: 24,
      term: 15,
      propertyTax: 1_200_00,
      homeInsurance: 0,
    };
    const items = [{ id: 1, savedAt: '2026-03-05T10:00:00Z', city: 'kumasi', inputs }];
    show(<CalculationsTab />, 2, { total: 11, page: 2, pageCount: 2, items });
    expect(screen.getByText('GH₵7,303.96')).toBeVisible();
    expect(screen.getByRole('link', { name: /^Reopen/ })).toHaveAttribute(
      'href',
      '/mortgage?amount=350000&propertyTax=1200&rate=24&term=15&city=kumasi',
    );
    expect(screen.getByRole('link', { name: /Previous/ })).toHaveAttribute('href', '/?page=1');
  });

  test('counts them all', () => {
    show(<CalculationsCounter />, 1, { total: 11, page: 1, pageCount: 2, items: [] });
    expect(screen.getByRole('link')).toHaveTextContent('11');
    expect(screen.getByRole('link')).toHaveAttribute('href', '/dashboard/calculations');
  });
});
