#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { register as registerHooks } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { register } from 'tsx/esm/api';

// For the loader's thread, which would keep 32 MB for new objects long after its work is done.
setFlagsFromString('--max-semi-space-size=1');
if (existsSync(new URL('../../../shell/src', import.meta.url))) register();
else {
  // This is an installed package, and a tsconfig.json in the working folder is somebody else's.
  registerHooks('./find-own-packages.js', import.meta.url);
  register({ tsconfig: false });
}
setFlagsFromString('--max-semi-space-size=0');
await import('../src/main.ts');
