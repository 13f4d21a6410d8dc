import { jest } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { ShellContext } from '../../shell-context';
import { createShellStore } from '../../store';
import { Toaster } from './toaster';
import { toastShown } from './toasts-slice';

let store;
beforeEach(() => {
  jest.useFakeTimers();
  store = createShellStore();
  render(
    <ShellContext value={{ store }}>
      <Toaster />
    </ShellContext>,
  );
});
afterEach(() => jest.useRealTimers());

const show = (tone, message) => act(() => store.dispatch(toastShown(tone, message)));
const wait = (milliseconds) => act(() => jest.advanceTimersByTime(milliseconds));

test.each([
  ['success', 'status', 3000],
  ['error', 'alert', 5000],
])('a %s toast has the role %s and stays for %i ms', (tone, role, milliseconds) => {
  show(tone, 'A message');
  wait(milliseconds - 1);
  expect(screen.getByRole(role)).toHaveTextContent('A message');

  wait(1);
  expect(screen.queryByRole(role)).not.toBeInTheDocument();
});

test('a toast stays while it is pointed at, until it is dismissed', () => {
  show('success', 'Saved');
  fireEvent.pointerMove(screen.getByRole('status'));
  wait(60_000);
  fireEvent.click(screen.getByRole('button', { name: 'Dismiss' }));

  expect(screen.queryByRole('status')).not.toBeInTheDocument();
});

test('the same message does not pile up', () => {
  show('error', 'Failed');
  show('error', 'Failed');

  expect(screen.getAllByRole('alert')).toHaveLength(1);
});
