// Installs the dependencies when they are missing or the lockfile has changed.
// It runs before anything is installed, so it is JavaScript and imports only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Efie needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const root = new URL('..', import.meta.url);
const lockfile = new URL('package-lock.json', root);
const stamp = new URL('node_modules/.efie-installed', root);
const npmRecord = new URL('node_modules/.package-lock.json', root);
const wanted = createHash('sha256').update(readFileSync(lockfile)).digest('hex');

const stampMatches = existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
const installedByHand =
  existsSync(npmRecord) && statSync(npmRecord).mtimeMs >= statSync(lockfile).mtimeMs - 5000;

if (!stampMatches && !installedByHand) {
  console.log('Installing dependencies (a minute or two)…');
  const { status } = spawnSync('npm ci --include=dev --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    // Cypress's binary is a large download that only `npm run cypress` needs.
    env: { ...process.env, CYPRESS_INSTALL_BINARY: '0' },
  });
  if (status !== 0) process.exit(status ?? 1);
}
if (!stampMatches) writeFileSync(stamp, wanted);
