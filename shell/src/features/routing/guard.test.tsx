import { renderInHost } from '@efie/contract/testing';
import { act, screen } from '@testing-library/react';
import { ShellContext } from '../../shell-context';
import { createFirstContent } from '../remotes/first-content';
import { Guard } from './guard';

const user = (role) => ({
  id: '1',
  email: 'seeker@example.com',
  name: 'Sample',
  role,
  avatarUrl: null,
});
const links = { 'account.login@1': '/login' };
const address = () => window.location.pathname + window.location.search;

const open = (access, url, options) =>
  renderInHost(
    <ShellContext value={{ firstContent: createFirstContent() }}>
      <Guard access={access}>The page</Guard>
    </ShellContext>,
    { url, path: '/page', links, ...options },
  );

test('a visitor is sent to log in, with the way back', () => {
  open('signed-in', '/page?tab=2');

  expect(address()).toBe('/login?from=%2Fpage%3Ftab%3D2');
});

test('with no login page live, a visitor is told so', () => {
  open('signed-in', '/page', { links: {} });

  expect(screen.getByText(/needs you to log in/)).toBeInTheDocument();
});

test('nobody is turned away while their session is being looked up', () => {
  const { setAuth } = open('signed-in', '/page', { user: user('user') });
  act(() => setAuth({ status: 'loading', user: null }));

  expect(screen.queryByText('The page')).not.toBeInTheDocument();
  act(() => setAuth({ status: 'signed-in', user: user('user') }));
  expect(screen.getByText('The page')).toBeInTheDocument();
});

test('a user without the role is told whom the page is for', () => {
  open('admin', '/page', { user: user('landlord') });

  expect(screen.getByText(/It is for the site's admins/)).toBeInTheDocument();
  expect(screen.queryByText('The page')).not.toBeInTheDocument();
});

test.each([
  ['/page?from=/mortgage%3Famount%3D5', '/mortgage?amount=5'],
  ['/page?from=//example.com', '/'],
  ['/page', '/'],
])('a signed-in user on %s, a page for visitors, goes on to %s', (url, destination) => {
  open('signed-out', url, { user: user('user') });

  expect(address()).toBe(destination);
});

test.each(['signed-in', 'admin'])('a %s page offers a retry when the role is unknown', (access) => {
  open(access, '/page', { user: { ...user('user'), isRoleUnknown: true } });

  expect(screen.getByRole('button', { name: 'Try again' })).toBeInTheDocument();
  expect(screen.queryByText('The page')).not.toBeInTheDocument();
});
