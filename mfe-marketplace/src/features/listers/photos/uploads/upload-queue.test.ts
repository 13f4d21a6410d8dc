import { createUploadQueue, UploadError } from './upload-queue';

const settle = () => new Promise((resolve) => setTimeout(resolve));

function queueOf(...keys) {
  const queue = createUploadQueue();
  const attempts = [];
  queue.add(
    keys.map((key) => ({ key })),
    ({ key }, attempt) =>
      new Promise((resolve, reject) => attempts.push({ key, resolve, reject, ...attempt })),
  );
  const states = () => queue.current().map(({ key, state }) => `${key} ${state}`);
  return { queue, attempts, states };
}

test('pictures go one at a time in the order chosen, and tell their progress', async () => {
  const { queue, attempts, states } = queueOf('a', 'b');
  attempts[0].onProgress(0.5);

  expect(states()).toEqual(['a sending', 'b waiting']);
  expect(queue.current()[0].progress).toBe(0.5);

  attempts[0].resolve();
  await settle();
  expect(states()).toEqual(['b sending']);
});

test('a failure holds up nothing, and only one that may pass is retried', async () => {
  const { queue, attempts, states } = queueOf('a', 'b');
  attempts[0].reject(new UploadError('Not a picture', { canRetry: false }));
  await settle();
  attempts[1].reject(new TypeError('an inner fault'));
  await settle();

  expect(queue.current().map(({ failure }) => failure.message)).toEqual([
    'Not a picture',
    'It could not be uploaded.',
  ]);
  queue.retry('a');
  queue.retry('b');
  expect(states()).toEqual(['a failed', 'b sending']);
});

test('cancelling stops the picture being sent, and the next one starts', async () => {
  const { queue, attempts, states } = queueOf('a', 'b');
  queue.remove('a');
  expect(attempts[0].signal.aborted).toBe(true);

  attempts[0].reject(attempts[0].signal.reason);
  await settle();
  expect(states()).toEqual(['b sending']);
});
