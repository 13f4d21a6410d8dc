import type { Descriptor } from '@efie/contract/core';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { integrityOf } from '../integrity';
import type { Build } from '../read-build';

export { rawBucket } from './bucket';
export { flushedBy } from './flushes';
export { variantOf, writeBuild } from './variant';

/** A small build that is valid in every way, for tests of what handles releases. */
export function sampleBuild(
  overrides: Partial<Descriptor> = {},
  contents: Record<string, string> = { 'entry.js': 'console.log("entry");' },
): Build {
  const files = Object.entries(contents);
  const descriptor: Descriptor = {
    format: 1,
    app: 'mortgage',
    release: '1.0.0-a',
    container: 'efie_mortgage',
    routes: [],
    redirects: [],
    navigation: [],
    widgets: [],
    slots: [],
    links: {},
    usesLinks: [],
    migrations: [],
    entry: ['entry.js'],
    modules: {},
    files: Object.fromEntries(files.map(([name, text]) => [name, integrityOf(text)])),
    requires: {},
    provides: {},
    ...overrides,
  };
  return { descriptor, files: new Map(files.map(([name, text]) => [name, Buffer.from(text)])) };
}

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'efie-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
