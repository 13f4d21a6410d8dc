import { once } from 'node:events';
import { mkdtemp, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const isWindows = process.platform === 'win32';
const longestSocketPath = 100;

/** Socket addresses are short, so a deep folder is reached through a temporary link. */
async function withAddress<Result>(
  folder: string,
  name: string,
  use: (address: string) => Promise<Result>,
) {
  if (isWindows) return use(`\\\\.\\pipe\\efie-${name}`);
  if (Buffer.byteLength(join(folder, name)) <= longestSocketPath) return use(join(folder, name));
  const shortcut = await mkdtemp(join(tmpdir(), 'efie-'));
  try {
    await symlink(folder, join(shortcut, 'to'));
    return await use(join(shortcut, 'to', name));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}

/** Puts a listening socket in the folder, and gives the function that withdraws it. */
export async function makeClaim(folder: string, name: string) {
  const server = createServer((socket) => socket.destroy()).unref();
  // A claim appears only once it is listening, or a rival could clear it away as abandoned.
  const firstName = isWindows ? name : `.${name}`;
  await withAddress(folder, firstName, (address) => once(server.listen(address), 'listening'));
  if (isWindows) await writeFile(join(folder, name), '');
  else await rename(join(folder, firstName), join(folder, name));

  return async () => {
    await rm(join(folder, name), { force: true });
    server.close();
  };
}

export function isClaimAlive(folder: string, name: string) {
  return withAddress(folder, name, async (address) => {
    const socket = connect(address);
    try {
      await once(socket, 'connect');
      return true;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      return code !== 'ECONNREFUSED' && code !== 'ENOENT';
    } finally {
      socket.destroy();
    }
  });
}
