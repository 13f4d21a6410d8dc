import { renderInHost } from '@efie/contract/testing';
import { jest } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { useLocation } from 'react-router-dom';
import { PasswordUpdated } from './password-updated';

afterEach(() => jest.useRealTimers());

const Path = () => <p>{useLocation().pathname}</p>;

test('the message shows for two seconds before the login page', async () => {
  jest.useFakeTimers();
  renderInHost(
    <>
      <PasswordUpdated email="seeker@example.com" />
      <Path />
    </>,
    { url: '/reset-password' },
  );
  expect(screen.getByText('Password updated successfully! Redirecting...')).toBeVisible();

  await act(() => jest.advanceTimersByTimeAsync(1999));
  expect(screen.getByText('/reset-password')).toBeVisible();
  await act(() => jest.advanceTimersByTimeAsync(1));
  expect(screen.getByText('/login')).toBeVisible();
});
