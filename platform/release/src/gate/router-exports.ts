import { missingExports } from './missing-exports';
import { whenNew } from './rule';

/** The shell shares only part of the router, so a matching version is not enough. */
export const routerExports = whenNew('router-exports', (mix) =>
  missingExports(mix, 'react-router-dom'),
);
