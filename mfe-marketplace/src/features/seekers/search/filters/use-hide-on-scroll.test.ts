import { jest } from '@jest/globals';
import { act, fireEvent, renderHook } from '@testing-library/react';
import { useHideOnScroll } from './use-hide-on-scroll';

beforeEach(() => {
  jest.useFakeTimers();
  window.scrollY = 0;
});
afterEach(() => jest.useRealTimers());

function scrollTo(scrollY, milliseconds = 100) {
  fireEvent.scroll(window, { target: { scrollY } });
  act(() => jest.advanceTimersByTime(milliseconds));
}

test.each([
  [[50], false],
  [[51], true],
  [[400, 399], false],
  [[400, 300, 301], true],
])('after scrolling to %j, hidden is %s', (positions, isHidden) => {
  const { result } = renderHook(() => useHideOnScroll(true));
  for (const position of positions) scrollTo(position);
  expect(result.current.isHidden).toBe(isHidden);
});

test('scrolling is measured once in 100 ms', () => {
  const { result } = renderHook(() => useHideOnScroll(true));
  scrollTo(200, 99);
  expect(result.current.isHidden).toBe(false);
  scrollTo(300, 1);
  expect(result.current.isHidden).toBe(true);
});
