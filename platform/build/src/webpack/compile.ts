import webpack, { type Configuration, type Stats } from 'webpack';

export function compile(config: Configuration): Promise<Stats> {
  return new Promise((resolve, reject) => {
    webpack(config, (error, stats) => {
      if (!stats) reject(error ?? new Error('webpack gave no result.'));
      // A warning here is an import that does not exist, which would fail in the browser.
      else if (stats.hasErrors() || stats.hasWarnings())
        reject(new Error(stats.toString('errors-warnings')));
      else resolve(stats);
    });
  });
}
