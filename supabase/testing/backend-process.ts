import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface BackendAddress {
  url: string;
  publishableKey: string;
  secretKey: string;
}

export interface ProcessOptions {
  dataDir: string;
  databaseUrl?: string;
  migrationsDir?: string;
  /** Turns on Google sign-in, against the mock at this address. */
  mockGoogleUrl?: string;
}

export type ProcessMessage = { ready: BackendAddress } | { progress: string } | { failure: string };

/** A backend runs in a process of its own, outside Jest's sandbox, and ends when its parent does. */
export function spawnBackend(options: ProcessOptions, onProgress?: (message: string) => void) {
  const child = fork(
    fileURLToPath(new URL('serve.ts', import.meta.url)),
    [JSON.stringify(options)],
    {
      cwd: fileURLToPath(new URL('.', import.meta.url)),
      // By default a quarter of a short-lived backend's CPU goes on optimising WebAssembly.
      execArgv: ['--wasm-tiering-budget=100000000', '--import', 'tsx'],
      env: { ...process.env, NODE_ENV: 'test' },
    },
  );
  const exited = new Promise<void>((resolve) => child.once('exit', () => resolve()));

  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }

  async function stop() {
    if (child.connected) child.send('stop');
    await exited;
  }

  const ready = new Promise<BackendAddress>((resolve, reject) => {
    let failure = 'The backend ended before it was ready.';
    child.on('message', (message: ProcessMessage) => {
      if ('ready' in message) resolve(message.ready);
      else if ('progress' in message) onProgress?.(message.progress);
      else {
        failure = message.failure;
        void kill();
      }
    });
    void exited.then(() => reject(new Error(failure)));
  });

  return { ready, stop, kill };
}
