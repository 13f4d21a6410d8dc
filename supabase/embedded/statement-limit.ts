import { AsyncLocalStorage } from 'node:async_hooks';

/** The seconds for which one statement of the request in hand may keep PGlite from everyone else. */
export const statementLimit = new AsyncLocalStorage<number | undefined>();
