import type { BucketSettings } from '@efie/release';
import { rawBucket } from '@efie/release/testing';
import { expect } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './find-program';

const loopback = '127.0.0.1';
const parts = ['s3', 'master', 'volume', 'filer'];
const portFlags = parts.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/** Below the range that the system hands out, so that they stay free while the server is stopped. */
async function freePorts(count: number) {
  const ports = new Set<number>();
  while (ports.size < count) {
    const port = randomInt(20_000, 30_000);
    const server = createServer().listen(port, loopback);
    await once(server, 'listening').then(
      () => ports.add(port),
      () => undefined,
    );
    await new Promise((resolve) => server.close(resolve));
  }
  return [...ports];
}

/** A bucket's first write waits for its volumes to be made, which can outlast the store's patience. */
async function makeBucket(settings: BucketSettings) {
  const bucket = rawBucket(settings);
  await expect(async () => {
    await bucket.createBucket();
    await bucket.putObject('first-write', Buffer.alloc(100_000));
  }).toPass({ intervals: [250], timeout: 120_000 });
  return settings;
}

/** A real S3 server that checks signatures, on loopback and with its telemetry off. */
export async function startSeaweed() {
  const program = findProgram('weed');
  const folder = await mkdtemp(join(tmpdir(), 'efie-s3-'));
  const ports = await freePorts(portFlags.length);
  const keys = { accessKeyId: 'efie-tests', secretAccessKey: randomUUID() };
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }];
  const identities = [{ name: 'tests', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const flags = [
    `-ip=${loopback}`,
    `-ip.bind=${loopback}`,
    '-master.telemetry=false',
    '-master.peers=none',
    '-master.electionTimeout=1s',
    `-dir=${folder}`,
    // Each bucket takes several volumes.
    '-volume.max=500',
    '-master.volumeSizeLimitMB=64',
    '-volume.minFreeSpace=0',
    '-s3',
    '-s3.config=s3.json',
    '-s3.port.iceberg=0',
    `-s3.localSocket=${join(folder, 's3.sock')}`,
    `-filer.localSocket=${join(folder, 'filer.sock')}`,
    ...portFlags.map((flag, position) => `${flag}=${ports[position]}`),
  ];
  let child: ChildProcess;
  let exited: Promise<unknown>;

  const settingsOf = (name: string): BucketSettings => ({
    ...keys,
    url: `http://${loopback}:${ports[0]}/${name}`,
    region: 'us-east-1',
  });

  async function start() {
    let log = '';
    // It would otherwise read a developer's own settings and AWS keys.
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
    child = spawn(program, ['server', ...flags], {
      cwd: folder,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    exited = once(child, 'exit');
    child.stderr?.on('data', (text: Buffer) => (log = (log + text.toString()).slice(-3000)));

    await makeBucket(settingsOf('ready')).catch(async (cause: unknown) => {
      await stop();
      throw new Error(`SeaweedFS did not start:\n${log}`, { cause });
    });
  }

  async function stop() {
    child.kill('SIGKILL');
    await exited;
  }

  await start();
  return {
    start,
    stop,
    settingsOf,
    /** Leaves its connections open and unanswered, as a broken network would. */
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    newBucket: () => makeBucket(settingsOf(randomUUID())),
    async remove() {
      await stop();
      await rm(folder, { recursive: true, force: true });
      // No flag moves these sockets.
      for (const [position, part] of parts.entries()) {
        await rm(`/tmp/seaweedfs-${part}-grpc-${ports[position * 2 + 1]}.sock`, { force: true });
      }
    },
  };
}

export type Seaweed = Awaited<ReturnType<typeof startSeaweed>>;

export const bucketSettings = (bucket: BucketSettings) => ({
  EFIE_S3_URL: bucket.url,
  EFIE_S3_KEY_ID: bucket.accessKeyId,
  EFIE_S3_SECRET: bucket.secretAccessKey,
});
