import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import LoginPage from './login-page';

test('both fields are required, and the first takes the focus', async () => {
  renderInHost(<LoginPage />);
  await userEvent.click(screen.getByRole('button', { name: 'Continue' }));
  expect(screen.getByLabelText('Email')).toHaveFocus();
  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription('Email is required');
  expect(screen.getByLabelText('Password')).toHaveAccessibleDescription('Password is required');
});

test('when the server cannot be reached it says so and keeps what was typed', async () => {
  renderInHost(<LoginPage />);
  await userEvent.type(screen.getByLabelText('Email'), 'seeker@example.com');
  await userEvent.type(screen.getByLabelText('Password'), 'a password{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be reached');
  expect(screen.getByLabelText('Email')).toHaveValue('seeker@example.com');
  expect(screen.getByLabelText('Password')).toHaveValue('a password');
});

test.each([
  ['/properties/7', '/register?from=%2Fproperties%2F7'],
  ['//example.com', '/register'],
])('coming from %s, Create account leads to %s', (from, href) => {
  renderInHost(<LoginPage />, { url: `/login?from=${from}` });
  expect(screen.getByRole('link', { name: 'Create account' })).toHaveAttribute('href', href);
});
