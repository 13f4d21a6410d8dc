import { tsImport } from 'tsx/esm/api';

/** Jest runs this only when a database test is among those selected. */
export default async function startSharedBackend() {
  const { startPrivateBackend } = /** @type {typeof import('./private-backend')} */ (
    /** @type {unknown} */ (await tsImport('./private-backend.ts', import.meta.url))
  );
  const { url, publishableKey, secretKey, stop } = await startPrivateBackend();
  process.env.EFIE_TEST_BACKEND = JSON.stringify({ url, publishableKey, secretKey });
  Reflect.set(globalThis, 'stopSharedBackend', stop);
}
