// `efie-build [FOLDER]`: builds one app, by default the one in the working folder.
import { resolve } from 'node:path';
import { readApp } from './app';
import { buildApp } from './build-app';

try {
  const { app, release } = await buildApp(readApp(resolve(process.argv[2] ?? '.')));
  console.log(`Built ${app} ${release}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
