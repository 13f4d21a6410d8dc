import webpack from 'webpack';
import type { BuildPlan } from '../build-plan';
import { requiredRanges, sharedModules } from '../shared-libraries';

/** A remote's container. With no copy of its own, it fails clearly on a shell that is out of its range. */
export function federationPlugin({ app, container, chunks }: BuildPlan, fileSuffix: string) {
  const ranges = requiredRanges(app);
  return new webpack.container.ModuleFederationPlugin({
    name: container,
    filename: `remoteEntry${fileSuffix}.js`,
    exposes: Object.fromEntries(
      [...chunks].map(([module, name]) => [module, { import: `./src/${module}`, name }]),
    ),
    shared: Object.entries(sharedModules).map(([module, name]) => ({
      [module]: {
        import: false as const,
        singleton: true,
        strictVersion: true,
        requiredVersion: ranges[name],
      },
    })),
  });
}
