import type { Supabase, User } from '@efie/contract';
import type { ConsoleApp, ConsoleChange, ConsoleRelease } from '@efie/contract/core';
import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { countWaiting, formatBytes, formatErrors } from './apps/figures';
import ConsolePage from './console-page';
import { describeChange } from './history/describe-change';

const user: User = {
  id: '1',
  email: 'ama@example.com',
  name: 'Ama',
  role: 'user',
  avatarUrl: null,
};
const withAuth = (auth: object) => () => Promise.resolve({ auth } as Supabase);

const release = (id: string, fields?: Partial<ConsoleRelease>): ConsoleRelease => ({
  release: id,
  notes: '',
  publishedAt: '2026-03-05T14:30:00Z',
  publishedBy: 'A pipeline',
  bytes: 2000,
  firstLoadBytes: 1000,
  faults: [],
  health: { loads: 0, errors: 0, faults: [] },
  ...fields,
});
const live = { current: 'b', previous: 'a', rolledBack: ['c'], canary: null, disabled: false };
const mortgage = (...releases: ConsoleRelease[]): ConsoleApp => ({
  app: 'mortgage',
  mayRelease: true,
  live,
  releases,
});

/** Answers by operation, for the states that a real site cannot be put into at will. */
function openMortgage(app: ConsoleApp, others: Record<string, [number, unknown]> = {}) {
  const answers = { console: [200, { apps: [app] }], history: [200, []], ...others };
  Object.assign(globalThis, {
    fetch(path: string) {
      const [status, body] = answers[path.replace('/_releases/', '') as 'console'];
      return Promise.resolve({ ok: status === 200, status, json: () => Promise.resolve(body) });
    },
  });
  return renderInHost(<ConsolePage />, {
    user,
    url: '/admin/releases/apps/mortgage',
    path: '/admin/releases/apps/:app',
    supabase: withAuth({ getSession: () => Promise.resolve({ data: { session: null } }) }),
  });
}

test.each([
  ['invalid_credentials', 'The email address or the password is wrong.'],
  ['over_request_rate_limit', 'Too many attempts. Please try again in a few minutes.'],
  [undefined, 'The server could not be reached. Check your connection.'],
])('a login refused with %s says why, and keeps the address', async (code, message) => {
  const signInWithPassword = () => Promise.resolve({ error: { code } });
  renderInHost(<ConsolePage />, { supabase: withAuth({ signInWithPassword }) });

  await userEvent.type(screen.getByLabelText('Email'), user.email);
  await userEvent.type(screen.getByLabelText('Password'), 'guess{Enter}');

  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(screen.getByLabelText('Email')).toHaveValue(user.email);
});

test('a live release that is gone from the store can still be rolled back', async () => {
  openMortgage(mortgage(release('a')));

  expect(await screen.findByText(/missing from the store/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Roll back: Mortgage' })).toBeVisible();
});

test('what could not be found out is not shown as a pass, or as no errors', async () => {
  openMortgage(mortgage(release('d', { faults: undefined, health: null }), release('b')));

  expect(await screen.findByText('The gate could not check it')).toBeVisible();
  expect(screen.queryByText(/Passes the gate/)).toBeNull();
  expect(screen.getAllByText('Unavailable')).toHaveLength(2);
});

test("a rollback that the gate refuses gives the gate's reasons", async () => {
  const faults = [{ app: 'content', message: 'content links to the calculator.' }];
  openMortgage(mortgage(release('b')), { rollback: [422, { message: 'Refused', faults }] });

  await userEvent.click(await screen.findByRole('button', { name: 'Roll back: Mortgage' }));
  await userEvent.click(screen.getByRole('button', { name: 'Roll back' }));

  expect(await screen.findByRole('alert')).toHaveTextContent(
    'The gate refused this, and nothing was changed. content links to the calculator.',
  );
});

test('a store that does not answer offers a retry', async () => {
  openMortgage(mortgage(), { console: [503, { message: 'The store is down.', faults: [] }] });

  expect(await screen.findByRole('alert')).toHaveTextContent('The store is down.');
  expect(screen.getByRole('button', { name: 'Try again' })).toBeVisible();
});

test('only an untried release that is newer than the live one counts as new', () => {
  expect(countWaiting(mortgage(...['d', 'c', 'b', 'a', 'old'].map((id) => release(id))))).toBe(1);
});

test('figures are rounded without hiding a rare error', () => {
  const errorsIn = (loads: number, errors: number) => formatErrors({ loads, errors, faults: [] });

  expect([1, 999_000, 999_900].map(formatBytes)).toEqual(['1 kB', '999 kB', '1.0 MB']);
  expect([errorsIn(0, 0), errorsIn(0, 2), errorsIn(300, 1), errorsIn(9000, 1)]).toEqual([
    '0',
    '2',
    '1 (0.3%)',
    '1 (under 0.1%)',
  ]);
});

test('a prune is told by how much it removed', () => {
  const removed = [{ app: 'mortgage', release: 'a' }];
  const prune = { action: 'prune', app: null, release: null, removed } as ConsoleChange;

  expect(describeChange(prune)).toBe('Removed 1 old release');
});
