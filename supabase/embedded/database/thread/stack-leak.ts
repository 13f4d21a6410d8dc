import type { PGlite } from '@electric-sql/pglite';

/**
 * An SQL error leaves PGlite by an exception, which does not unwind WebAssembly's own stack. Each
 * one loses some of it, and after some thousands of refused requests the database stops answering.
 */
export function reclaimStackAfterErrors(pglite: PGlite) {
  const stackPointer = Reflect.get(pglite.Module, '___stack_pointer') as { value: number };
  const execute = pglite.execProtocolRawSync.bind(pglite);

  pglite.execProtocolRawSync = (message) => {
    const before = stackPointer.value;
    try {
      return execute(message);
    } finally {
      stackPointer.value = before;
    }
  };
}
