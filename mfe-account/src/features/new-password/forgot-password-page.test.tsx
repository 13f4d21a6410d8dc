import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import ForgotPasswordPage from './forgot-password-page';

test("a failed link gets the site's message, never the address's", () => {
  renderInHost(<ForgotPasswordPage />, { url: '/forgot-password?error=Ring+this+number' });
  expect(screen.getByRole('alert')).toHaveTextContent('Invalid or expired reset token');
  expect(screen.queryByText(/Ring this number/)).toBeNull();
});

test('it claims no mail for a mistyped address, or when the server cannot be reached', async () => {
  renderInHost(<ForgotPasswordPage />);
  const email = screen.getByLabelText('Email');
  await userEvent.type(email, 'seeker@example{Enter}');
  expect(email).toBeInvalid();

  await userEvent.type(email, '.com{Enter}');
  expect(await screen.findByText(/could not be reached/)).toBeVisible();
  expect(email).toHaveValue('seeker@example.com');
  expect(screen.queryByText(/email sent/)).toBeNull();
});
