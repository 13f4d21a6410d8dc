import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { NewPasswordForm } from './new-password-form';

test('a new password is required, and has at least six characters', async () => {
  const onSubmit = jest.fn();
  render(<NewPasswordForm email="seeker@example.com" busy={false} onSubmit={onSubmit} />);
  const password = screen.getByLabelText('New password');

  await userEvent.type(password, '{Enter}');
  expect(password).toHaveAccessibleDescription('Password is required');
  await userEvent.type(password, '12345{Enter}');
  expect(password).toHaveAccessibleDescription('Password must be at least 6 characters');
  await userEvent.type(password, '6{Enter}');
  expect(onSubmit.mock.calls.map(([typed]) => typed.reveal())).toEqual(['123456']);
});
