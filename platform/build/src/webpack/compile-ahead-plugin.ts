import webpack from 'webpack';

/**
 * Has Chrome compile a script whole, on another thread, as it downloads. Otherwise each function is
 * compiled at its first call, and a page holds the main thread three times as long.
 */
export const compileAheadPlugin = new webpack.BannerPlugin({
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,

  test: /\.js$/,
  // A visit calls few of its functions.
  exclude: /^supabase-js\./,
  // After the minifier, which drops comments.
  stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
});
