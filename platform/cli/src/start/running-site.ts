import { readFile, rm, writeFile } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';

/** How a command reaches the site that holds a data folder. */
interface RunningSite {
  supabaseUrl: string;
  secretKey: string;
  publishableKey: string;
}

const fileIn = (dataFolder: string) => join(dataFolder, 'running.json');
const loopbacks: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Not the public address, so that the key never leaves this machine. */
export function localOrigin(boundAddress: string, port: number) {
  const host = loopbacks[boundAddress] ?? boundAddress;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export const noteRunningSite = (dataFolder: string, site: RunningSite) =>
  writeFile(fileIn(dataFolder), JSON.stringify(site), { mode: 0o600 });

export const forgetRunningSite = (dataFolder: string) => rm(fileIn(dataFolder), { force: true });

/** To be trusted only while the folder is locked: a site that was killed leaves its note behind. */
export const readRunningSite = (dataFolder: string) =>
  readFile(fileIn(dataFolder), 'utf8')
    .then((text) => JSON.parse(text) as RunningSite)
    .catch(() => undefined);
