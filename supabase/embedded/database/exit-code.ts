import type { PGlite } from '@electric-sql/pglite';

/** Gives the function that puts the process's exit code back to what it is now. */
export function rememberExitCode() {
  const { exitCode } = process;
  return () => {
    process.exitCode = exitCode;
  };
}

/**
 * PGlite sets the exit code of the whole process when it starts, meets an SQL error or closes, so
 * a command that went well could report failure, and one that failed could report success.
 */
export function keepExitCode(pglite: PGlite) {
  const execute = pglite.execProtocolRawSync.bind(pglite);
  const close = pglite.close.bind(pglite);

  pglite.execProtocolRawSync = (message) => {
    const restore = rememberExitCode();
    try {
      return execute(message);
    } finally {
      restore();
    }
  };
  pglite.close = () => {
    const restore = rememberExitCode();
    return close().finally(restore);
  };
}
