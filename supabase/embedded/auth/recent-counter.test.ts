import { jest } from '@jest/globals';
import { createRecentCounter } from './recent-counter';

afterEach(() => jest.useRealTimers());

test('a key is let in again once its oldest event has aged out', () => {
  jest.useFakeTimers();
  const counter = createRecentCounter(2, 1000);
  counter.add('key');
  jest.advanceTimersByTime(600);
  counter.add('key');
  expect(counter.isExhausted('key')).toBe(true);

  jest.advanceTimersByTime(400);
  expect(counter.isExhausted('key')).toBe(false);
});
