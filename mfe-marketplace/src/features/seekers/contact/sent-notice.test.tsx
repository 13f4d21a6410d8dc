import { renderInHost } from '@efie/contract/testing';
import { jest } from '@jest/globals';
import { act, cleanup, screen } from '@testing-library/react';
import { SentNotice } from './sent-notice';

const wait = (milliseconds) => act(() => jest.advanceTimersByTime(milliseconds));

beforeEach(() => {
  jest.useFakeTimers();
  renderInHost(<SentNotice next="/confirmation" replyTo="a@example.com" />, { url: '/contact' });
});
afterEach(() => jest.useRealTimers());

test('success shows for a second and a half before the confirmation', () => {
  expect(screen.getByRole('status')).toHaveTextContent('Message sent successfully!');
  wait(1499);
  expect(location.pathname).toBe('/contact');
  wait(1);
  expect(location.pathname).toBe('/confirmation');
});

test('someone who has already left is not pulled back', () => {
  cleanup();
  wait(1500);
  expect(location.pathname).toBe('/contact');
});
