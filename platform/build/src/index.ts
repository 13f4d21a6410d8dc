// Nothing here loads webpack, so a start with nothing to build does not pay for it.
export { findApps, isPackaged, readApp, workspaceRoot, type App } from './app';
export { ensureBuilt, freshBuild, rebuild } from './ensure-built';
export { releaseIdOf } from './release-id';
