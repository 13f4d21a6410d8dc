import type { PGlite } from '@electric-sql/pglite';

/** The status with which an ordinary SQL error leaves PostgreSQL's loop. */
const sqlErrorStatus = 100;

/**
 * PGlite swallows a stack overflow, a trap or PostgreSQL's own exit, and goes on with memory that
 * can no longer be trusted. `onCrash` is called first, and must not return.
 */
export function watchForCrashes({ Module }: PGlite, onCrash: (reason: string) => never) {
  const runOnce = Module._PostgresMainLoopOnce;

  Module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      const { status, message = String(error) } = error as { status?: number; message?: string };
      if (status !== sqlErrorStatus) onCrash(message);
      throw error;
    }
  };
}
