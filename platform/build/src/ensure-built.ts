import { readBuild, ReleaseError, type Build } from '@efie/release';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { App } from './app';
import { releaseIdOf } from './release-id';

const buildCommand = fileURLToPath(new URL('../bin/efie-build.js', import.meta.url));

/** The app's build, if it is whole and was made from today's sources. */
export async function freshBuild(app: App): Promise<Build | undefined> {
  const build = await readBuild(app.output).catch(() => undefined);
  return build?.descriptor.release === releaseIdOf(app) ? build : undefined;
}

/** Builds in a process of its own, so that webpack's memory is given back afterwards. */
export function rebuild(app: App, signal?: AbortSignal): Promise<Build> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [buildCommand, app.folder], { signal }, (error, _output, errors) => {
      if (error) reject(new ReleaseError(`${app.name} did not build.\n${errors}`.trim()));
      else resolve(readBuild(app.output));
    });
  });
}
