import { serverFile } from '@efie/contract/core';
import { promisify } from 'node:util';
import webpack from 'webpack';
import type { BuildPlan } from '../build-plan';
import { serverConfig } from './server-config';

/** Apart from the development server, which would serve it. Gives the function that stops it. */
export async function watchServerCode(plan: BuildPlan, onCode: (code: string) => void) {
  const compiler = webpack(serverConfig(plan, 'development'));
  compiler.hooks.shouldEmit.tap('Server code', (compilation) => {
    onCode(compilation.getAsset(serverFile)?.source.source().toString() ?? '');
    return false;
  });
  await new Promise((compiled) => compiler.watch({}, compiled));
  return promisify((done) => compiler.watching?.close(done));
}
