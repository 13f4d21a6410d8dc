#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { register as registerHooks } from 'node:module';
import { register } from 'tsx/esm/api';

if (existsSync(new URL('../../../shell/src', import.meta.url))) register();
else {
  // This is an installed package, and a tsconfig.json in the working folder is somebody else's.
  registerHooks('./find-own-packages.js', import.meta.url);
  register({ tsconfig: false });
}
await import('../src/main.ts');
