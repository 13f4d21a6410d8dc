import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from '../../support/run-efie';

const programs = {
  weed: { setting: 'SEAWEEDFS_PATH', condaPackage: 'seaweedfs=4.18', probe: 'version' },
  actionlint: { setting: 'ACTIONLINT_PATH', condaPackage: 'actionlint=1.7.12', probe: '-version' },
};

export const programsFolder = join(checkout, 'node_modules/.cache/efie/programs');

export function installFromCondaForge(prefix: string, packages: string[]) {
  rmSync(prefix, { recursive: true, force: true });
  const create = ['create', '--yes', '--quiet', '-p', prefix];
  const channel = ['--override-channels', '-c', 'conda-forge'];
  return spawnSync('micromamba', [...create, ...channel, ...packages], { encoding: 'utf8' });
}

/** The program that its setting names, or the one on PATH, or else one installed from conda-forge. */
export function findProgram(name: keyof typeof programs): string {
  const { setting, condaPackage, probe } = programs[name];
  const works = (path: string) => spawnSync(path, [probe]).status === 0;

  const named = process.env[setting];
  if (named && works(named)) return named;
  if (named) throw new Error(`${setting} must be the ${name} program, but it is ${named}.`);

  const prefix = join(programsFolder, condaPackage.replace('=', '-'));
  const installed = join(prefix, 'bin', name);
  const found = [name, installed].find(works);
  if (found) return found;

  const { error, stderr } = installFromCondaForge(prefix, [condaPackage]);
  if (works(installed)) return installed;
  throw new Error(
    error
      ? `This test needs ${name}. Put it on PATH, set ${setting} to it, or install micromamba so that the test can fetch ${condaPackage}.`
      : `micromamba could not install ${condaPackage}. Put ${name} on PATH, or set ${setting} to it.\n${stderr}`,
  );
}
