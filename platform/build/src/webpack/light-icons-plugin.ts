import { fileURLToPath } from 'node:url';
import webpack from 'webpack';

/**
 * Gives Lucide's drawings a lighter component. Its own builds an element for every stroke on every
 * render, which on a page of cards was a third of the time, on the server and on a phone alike.
 */
export const lightIconsPlugin = new webpack.NormalModuleReplacementPlugin(
  /^\.\.\/createLucideIcon\.mjs$/,
  fileURLToPath(new URL('create-icon.js', import.meta.url)),
);
