import { jest } from '@jest/globals';
import { createQueue } from './queue';

const staying = () => new AbortController().signal;
let run, begun;

beforeEach(() => {
  jest.useFakeTimers();
  run = createQueue({ atOnce: 1, patienceMilliseconds: 1000 });
  begun = 0;
});
afterEach(() => jest.useRealTimers());

/** Gives a record that comes to hold whether it was served, and after how long. */
function send(milliseconds, signal = staying()) {
  const sentAt = performance.now();
  const record = {};
  const work = () => {
    begun += 1;
    return new Promise((resolve) => setTimeout(resolve, milliseconds, true));
  };
  void run(signal, work).then((isServed) =>
    Object.assign(record, { isServed: Boolean(isServed), took: performance.now() - sentAt }),
  );
  return record;
}

test.each([
  ['a large burst of quick requests', 300, 3],
  ['a small burst of slow ones', 30, 500],
])('%s is served whole', async (_name, count, milliseconds) => {
  const records = Array.from({ length: count }, () => send(milliseconds));
  await jest.runAllTimersAsync();
  expect(records.filter(({ isServed }) => isServed)).toHaveLength(count);
});

test('work is not begun for a caller who has gone', async () => {
  const caller = new AbortController();
  const records = [send(100), send(100, caller.signal), send(100)];
  caller.abort();
  records.push(send(100, caller.signal));
  await jest.runAllTimersAsync();

  expect(records.map(({ isServed }) => isServed)).toEqual([true, false, true, false]);
  expect(begun).toBe(2);
});

test('work that fails gives up its turn', async () => {
  await expect(run(staying(), () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(await run(staying(), async () => 'next')).toBe('next');
});

test('under three times its capacity it stays busy, refuses the excess at once, and recovers', async () => {
  const records = [];
  for (let count = 0; count < 1500; count++) {
    records.push(send(30));
    await jest.advanceTimersByTimeAsync(10);
  }
  await jest.advanceTimersByTimeAsync(500);
  const afterwards = send(30);
  await jest.runAllTimersAsync();

  expect(begun).toBeGreaterThanOrEqual(500);
  for (const { isServed, took } of records.slice(300)) {
    expect(took).toBeLessThanOrEqual(isServed ? 330 : 0);
  }
  expect(afterwards).toEqual({ isServed: true, took: 30 });
});
