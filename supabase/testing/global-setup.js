import { tsImport } from 'tsx/esm/api';

/** Jest runs this only when a database test is among those selected. */
export default async function setUp() {
  const { startSharedBackend } = /** @type {typeof import('./shared-backend')} */ (
    /** @type {unknown} */ (await tsImport('./shared-backend.ts', import.meta.url))
  );
  Reflect.set(globalThis, 'stopSharedBackend', await startSharedBackend());
}
