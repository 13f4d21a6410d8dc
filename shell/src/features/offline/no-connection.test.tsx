import { renderInHost } from '@efie/contract/testing';
import { jest } from '@jest/globals';
import { act, fireEvent, screen } from '@testing-library/react';
import { NoConnection } from './no-connection';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const pass = (milliseconds) => act(() => jest.advanceTimersByTimeAsync(milliseconds));

test('a retry says "Checking..." for 2 seconds, and then asks the server', async () => {
  const onConnected = jest.fn();
  globalThis.fetch = jest.fn().mockRejectedValueOnce(new TypeError()).mockResolvedValue({});
  renderInHost(<NoConnection onConnected={onConnected} />);
  const retry = () => fireEvent.click(screen.getByRole('button', { name: 'Retry Connection' }));

  retry();
  await pass(1999);
  expect(screen.getByRole('button', { name: 'Checking...' })).toBeInTheDocument();
  expect(fetch).not.toHaveBeenCalled();
  await pass(1);
  expect(screen.getByRole('status')).toHaveTextContent('There is still no connection.');
  expect(onConnected).not.toHaveBeenCalled();

  retry();
  await pass(2000);
  expect(onConnected).toHaveBeenCalledTimes(1);
});
