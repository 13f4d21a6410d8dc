import { jest } from '@jest/globals';
import { act, renderHook } from '@testing-library/react';
import { useStoredDraft } from './use-stored-draft';

const open = (name = 'contact') => renderHook(() => useStoredDraft('test:', name)).result;

beforeEach(() => localStorage.clear());
afterEach(() => jest.useRealTimers());

test('a form opened again has its text and its request key, and another form has neither', () => {
  const { save, requestKey } = open().current;
  save({ message: 'Is it available?' });

  expect(open().current).toMatchObject({ saved: { message: 'Is it available?' }, requestKey });
  expect(open('booking').current.saved).toEqual({});
  expect(open('booking').current.requestKey).not.toBe(requestKey);
});

test('a draft that was sent is gone, and the next has a new key', () => {
  const form = open();
  const { requestKey } = form.current;
  form.current.save({ message: 'Hello' });
  act(() => form.current.clear());

  expect(form.current.requestKey).not.toBe(requestKey);
  expect(open().current.saved).toEqual({});
});

test('a draft is dropped after a day', () => {
  open().current.save({ message: 'Hello' });
  jest.useFakeTimers({ now: Date.now() + 24 * 60 * 60 * 1000 });

  expect(open().current.saved).toEqual({});
  expect(localStorage).toHaveLength(0);
});
