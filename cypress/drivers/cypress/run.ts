// `npm run cypress`: installs Cypress's binary, starts the site and runs the journeys in Cypress.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { sharedSiteUrl, startSharedSite } from '../../support/shared-site';

const command = join(
  createRequire(import.meta.url).resolve('cypress/package.json'),
  '../bin/cypress',
);

async function cypress(...parameters: string[]) {
  const child = spawn(process.execPath, [command, ...parameters], { stdio: 'inherit' });
  await once(child, 'close');
  return child.exitCode ?? 1;
}

process.exitCode = await cypress('install');
if (process.exitCode === 0) {
  const stopSite = await startSharedSite();
  const options = ['--config', `baseUrl=${sharedSiteUrl()}`, ...process.argv.slice(2)];
  process.exitCode = await cypress('run', ...options).finally(stopSite);
}
