import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from '../support/run-efie';
import { findProgram } from './support/find-program';

test('actionlint accepts every workflow', () => {
  const folder = join(checkout, '.github/workflows');
  const workflows = readdirSync(folder);
  expect(workflows).toContain('apps.yml');

  const options = { cwd: folder, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(findProgram('actionlint'), workflows, options);
  expect({ status, findings: stdout + stderr }).toEqual({ status: 0, findings: '' });
});
