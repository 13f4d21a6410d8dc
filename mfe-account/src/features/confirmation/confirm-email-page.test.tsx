import { renderInHost } from '@efie/contract/testing';
import { act, screen } from '@testing-library/react';
import ConfirmEmailPage from './confirm-email-page';

const user = {
  id: '1',
  email: 'seeker@example.com',
  name: 'Seeker',
  role: 'user',
  avatarUrl: null,
};
const refused = '/confirm-email#error=access_denied&error_code=otp_expired';
const heading = () => screen.getByRole('heading', { level: 1 });

test.each([
  ['/mortgage', '/mortgage'],
  ['https://example.com', '/'],
])('a confirmed visitor who came from %s continues to %s', async (from, href) => {
  renderInHost(<ConfirmEmailPage />, { url: `/confirm-email?from=${from}`, user });
  expect(heading()).toHaveTextContent('Your email is confirmed');
  expect(await screen.findByRole('link', { name: 'Continue' })).toHaveAttribute('href', href);
});

test('it claims nothing until the session is known', () => {
  const { setAuth } = renderInHost(<ConfirmEmailPage />);
  expect(heading()).toHaveTextContent('Confirm your email');
  act(() => setAuth({ status: 'loading', user: null }));
  expect(heading()).toHaveTextContent('Checking your link');
});

test.each([undefined, user])('a spent link says so and offers another, to %j', (visitor) => {
  renderInHost(<ConfirmEmailPage />, { url: refused, user: visitor });
  expect(heading()).toHaveTextContent('This link has expired or was already used');
  expect(screen.getByRole('button', { name: 'Send another link' })).toBeVisible();
});
