import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { NewPasswordForm } from './new-password-form';

test('a new password is required, and has at least eight characters', async () => {
  const onSubmit = jest.fn();
  render(<NewPasswordForm email="seeker@example.com" busy={false} onSubmit={onSubmit} />);
  const password = screen.getByLabelText('New password');

  await userEvent.type(password, '{Enter}');
  expect(password).toHaveAccessibleDescription('Password is required');
  await userEvent.type(password, '1234567{Enter}');
  expect(password).toHaveAccessibleDescription('Password must be at least 8 characters');
  await userEvent.type(password, '8{Enter}');
  expect(onSubmit.mock.calls.map(([typed]) => typed.reveal())).toEqual(['12345678']);
});
