import { jest } from '@jest/globals';
import { act, fireEvent, renderHook } from '@testing-library/react';
import { useMediaQuery, useScrolledPast } from '..';

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('a media query follows the window as it changes', () => {
  const list = window.matchMedia('(min-width: 48rem)');
  jest.spyOn(window, 'matchMedia').mockReturnValue(list);
  const { result } = renderHook(() => useMediaQuery(list.media));
  expect(result.current).toBe(false);
  fireEvent(Object.assign(list, { matches: true }) as never, new Event('change'));
  expect(result.current).toBe(true);
});

test('scrolling is measured once in 100 ms, at the latest position', () => {
  jest.useFakeTimers();
  const { result } = renderHook(() => useScrolledPast(300));
  fireEvent.scroll(window, { target: { scrollY: 100 } });
  act(() => jest.advanceTimersByTime(99));
  fireEvent.scroll(window, { target: { scrollY: 301 } });
  expect(result.current).toBe(false);
  act(() => jest.advanceTimersByTime(1));
  expect(result.current).toBe(true);
  fireEvent.scroll(window, { target: { scrollY: 300 } });
  act(() => jest.advanceTimersByTime(100));
  expect(result.current).toBe(false);
});
