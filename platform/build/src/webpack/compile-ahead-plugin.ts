import webpack from 'webpack';

/**
 * Has Chrome compile an entry whole, on another thread, as it downloads. Otherwise each function is
 * compiled at its first call, and the shell holds the main thread three times as long.
 */
export const compileAheadPlugin = new webpack.BannerPlugin({
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  entryOnly: true,
  test: /\.js$/,
  // After the minifier, which drops comments.
  stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
});
