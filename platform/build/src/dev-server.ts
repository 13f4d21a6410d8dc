import type { Descriptor } from '@efie/contract/core';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import { fileURLToPath } from 'node:url';
import webpack from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import type { App } from './app';
import { planBuild } from './build-plan';
import { describeBuild } from './describe-build';
import { webpackConfig } from './webpack/config';
import { watchServerCode } from './webpack/watch-server-code';

const refreshHook = fileURLToPath(new URL('webpack/refresh-hook.js', import.meta.url));
const socketPath = '/_dev/socket';

interface DevServerOptions {
  /** The app being worked on, and the shell: hot reload needs React's development build. */
  apps: App[];
  host: string;
  port: number;
  /** The site server, to which everything but these apps' files is passed. */
  siteOrigin: string;
  onCompiled: (descriptor: Descriptor) => void;
  onServerCode: (app: string, code: string) => void;
}

/** Serves apps from memory with hot reload. Resolves when each has compiled once. */
export async function startDevServer({
  apps,
  host,
  port,
  siteOrigin,
  onCompiled,
  onServerCode,
}: DevServerOptions) {
  const plans = await Promise.all(apps.map((app) => planBuild(app, 'dev')));
  const compiler = webpack(
    plans.map((plan) => {
      const config = webpackConfig(plan, 'development');
      config.plugins?.push(
        plan.app.isShell &&
          new webpack.EntryPlugin(plan.app.folder, refreshHook, { name: undefined }),
        new ReactRefreshPlugin({ overlay: false, library: plan.container }),
      );
      return {
        ...config,
        stats: 'errors-warnings',
        infrastructureLogging: { level: 'warn' },
      } as const;
    }),
  );

  const compiled = plans.map(
    (plan, index) =>
      new Promise<void>((resolve) => {
        compiler.compilers[index]?.hooks.done.tap('Describe', ({ compilation }) => {
          // No hashes: these files change under an open page.
          onCompiled(describeBuild(plan, compilation, {}));
          resolve();
        });
      }),
  );

  const server = new WebpackDevServer(
    {
      host,
      port,
      hot: true,
      static: false,
      compress: false,
      setupExitSignals: false,
      // 0.0.0.0:0 stands for the page's own host and port, which is all that the policy admits.
      client: { overlay: false, logging: 'warn', webSocketURL: `auto://0.0.0.0:0${socketPath}` },
      webSocketServer: { options: { path: socketPath } },
      proxy: [
        {
          context: (path: string) => path !== socketPath,
          target: siteOrigin,
          ws: true,
          logLevel: 'warn',
        },
      ],
    },
    compiler,
  );
  await server.start();
  const watchers = await Promise.all(
    plans.map((plan) => watchServerCode(plan, (code) => onServerCode(plan.app.name, code))),
  );
  await Promise.all(compiled);
  return { stop: () => Promise.all([server.stop(), ...watchers.map((stop) => stop())]) };
}
