import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { join } from 'node:path';
import reactRefreshTypeScript from 'react-refresh-typescript';
import type { RuleSetRule } from 'webpack';
import { workspaceRoot, type App } from '../app';

export function rules(
  app: App,
  release: string,
  purpose: 'production' | 'development' | 'opening',
): RuleSetRule[] {
  const development = purpose === 'development';
  const namesOnly = purpose === 'opening';
  const typescript = {
    test: /\.tsx?$/,
    loader: 'ts-loader',
    options: {
      // Types are checked once, for the whole workspace, by `npm run typecheck`.
      transpileOnly: true,
      configFile: join(workspaceRoot, 'tsconfig.base.json'),
      getCustomTransformers: () => ({ before: development ? [reactRefreshTypeScript()] : [] }),
    },
  };
  const modules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    // Each app bundles its own shared-ui, and the prefix keeps one's styles off another's markup.
    localIdentName: `${app.name}-[local]-[hash:base64:4]`,
    // After a fallback a tab holds the styles of two releases of one app.
    localIdentHashSalt: release,
    exportOnlyLocals: namesOnly,
  };
  return [
    typescript,
    {
      test: /\.css$/,
      use: [
        !namesOnly && MiniCssExtractPlugin.loader,
        { loader: 'css-loader', options: { modules } },
      ],
    },
    { test: /\.(svg|png|webp|woff2)$/, type: 'asset/resource' },
    { test: /\.md$/, type: 'asset/source' },
  ];
}
