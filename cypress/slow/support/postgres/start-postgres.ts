import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findPostgres, isRoot } from './find-postgres';

const nobody = 65534;
const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function whenReady(server: ChildProcess) {
  return new Promise<void>((resolve, reject) => {
    let output = '';
    const read = (text: Buffer) => {
      output += text.toString();
      if (!output.includes('ready to accept connections')) return;
      server.stderr?.off('data', read).resume();
      resolve();
    };
    server.stderr?.on('data', read);
    server.once('close', () => reject(new Error(`PostgreSQL did not start:\n${output}`)));
  });
}

/** A throwaway PostgreSQL on loopback, which never waits for the disk. */
export async function startPostgres(extraSettings: Record<string, string> = {}) {
  const programs = findPostgres();
  const folder = await mkdtemp(join(tmpdir(), 'efie-postgres-'));
  const password = randomBytes(12).toString('hex');
  await writeFile(join(folder, 'password'), password, { mode: 0o644 });
  // PostgreSQL refuses to run as root.
  if (isRoot) await chown(folder, nobody, nobody);
  const options = {
    cwd: folder,
    env: { LC_ALL: locale },
    ...(isRoot && { uid: nobody, gid: nobody }),
  };
  await promisify(execFile)(
    join(programs, 'initdb'),
    ['data', '--username=postgres', '--auth=password', '--pwfile=password', '--no-sync'],
    options,
  );

  const port = await freePort();
  const settings = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    fsync: 'off',
    synchronous_commit: 'off',
    full_page_writes: 'off',
    ...extraSettings,
  }).map(([name, value]) => `--${name}=${value}`);
  let server: ChildProcess;
  let exited: Promise<unknown>;

  function start() {
    server = spawn(join(programs, 'postgres'), ['-D', 'data', ...settings], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    exited = once(server, 'exit');
    return whenReady(server);
  }

  /** Cuts every connection, and keeps the data for the next `start`. */
  async function stop() {
    server.kill('SIGINT');
    await exited;
  }

  await start();
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    password,
    start,
    stop,
    remove: () => stop().then(() => rm(folder, { recursive: true, force: true })),
  };
}
