import { cp, mkdir, readdir, realpath, symlink } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { checkout } from '../../support/run-efie';

const leftBehind = ['.git', '.data', '.nx', 'coverage', 'test-results'];

/** Libraries are linked to the checkout's, and the workspace's own packages to their copies. */
async function linkLibraries(folder: string, copy: string) {
  await mkdir(join(copy, folder), { recursive: true });
  for (const name of await readdir(join(checkout, folder))) {
    const path = join(folder, name);
    if (name === '@efie') await linkLibraries(path, copy);
    else if (!name.startsWith('.')) {
      const source = await realpath(join(checkout, path));
      const isOwn = basename(folder) === '@efie';
      const target = isOwn ? join(copy, relative(checkout, source)) : source;
      await symlink(target, join(copy, path), 'junction');
    }
  }
}

export async function copyWorkspace(copy: string) {
  const libraryFolders: string[] = [];
  await cp(checkout, copy, {
    recursive: true,
    filter(path) {
      if (basename(path) !== 'node_modules') return !leftBehind.includes(basename(path));
      libraryFolders.push(relative(checkout, path));
      return false;
    },
  });
  for (const folder of libraryFolders) await linkLibraries(folder, copy);
  // Its links are relative, so that `npx efie` in the copy runs the copy's command.
  const commands = 'node_modules/.bin';
  await cp(join(checkout, commands), join(copy, commands), {
    recursive: true,
    verbatimSymlinks: true,
  });
  return copy;
}
