import { keptAttribute } from './worker-terms';

const deadlineMilliseconds = 8000;

/** The worker opened this tab from its copies, because the server did not answer. */
export const isKeptTab =
  'document' in globalThis && document.documentElement.hasAttribute(keptAttribute);

/** `navigator.onLine` is true on a phone whose bundle has run out, so only a request can tell. */
type Connection = 'online' | 'doubtful' | 'offline';

let current: Connection = isKeptTab ? 'doubtful' : 'online';
let checking: Promise<boolean> | undefined;
const listeners = new Set<() => void>();

export const connection = {
  current: () => current,
  subscribe: (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

async function askServer(): Promise<boolean> {
  const signal = AbortSignal.timeout(deadlineMilliseconds);
  const isReached = await fetch('/config.json', { method: 'HEAD', cache: 'no-store', signal }).then(
    () => true,
    () => false,
  );
  checking = undefined;
  current = isReached ? 'online' : 'offline';
  listeners.forEach((listener) => listener());
  return isReached;
}

/** Whether the server can be reached now. */
export const checkConnection = () => (checking ??= askServer());
