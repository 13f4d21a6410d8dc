import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from '../../support/run-efie';

const programs = {
  weed: { setting: 'SEAWEEDFS_PATH', condaPackage: 'seaweedfs=4.18', probe: 'version' },
  actionlint: { setting: 'ACTIONLINT_PATH', condaPackage: 'actionlint=1.7.12', probe: '-version' },
};

/** The program that its setting names, or the one on PATH, or else one installed from conda-forge. */
export function findProgram(name: keyof typeof programs): string {
  const { setting, condaPackage, probe } = programs[name];
  const works = (path: string) => spawnSync(path, [probe]).status === 0;

  const named = process.env[setting];
  if (named && works(named)) return named;
  if (named) throw new Error(`${setting} must be the ${name} program, but it is ${named}.`);

  const prefix = join(
    checkout,
    'node_modules/.cache/efie/programs',
    condaPackage.replace('=', '-'),
  );
  const installed = join(prefix, 'bin', name);
  const found = [name, installed].find(works);
  if (found) return found;

  rmSync(prefix, { recursive: true, force: true });
  const { error, stderr } = spawnSync(
    'micromamba',
    [
      'create',
      '--yes',
      '--quiet',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      condaPackage,
    ],
    { encoding: 'utf8' },
  );
  if (works(installed)) return installed;
  throw new Error(
    error
      ? `This test needs ${name}. Put it on PATH, set ${setting} to it, or install micromamba so that the test can fetch ${condaPackage}.`
      : `micromamba could not install ${condaPackage}. Put ${name} on PATH, or set ${setting} to it.\n${stderr}`,
  );
}
