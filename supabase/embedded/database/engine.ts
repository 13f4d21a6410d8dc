import type { Connection } from '@supabase/lite';

/** Runs SQL as the database's owner, past every access rule. */
export interface OwnerDatabase {
  query: <Row>(sql: string, parameters?: unknown[]) => Promise<Row[]>;
  /** Runs a script of any number of statements in one transaction. */
  execute: (script: string) => Promise<void>;
}

/** All that the backend asks of PostgreSQL, wherever that runs. */
export interface Engine {
  connection: Connection;
  owner: OwnerDatabase;
  /** Runs `initialise` unless it has already run to its end on this database. */
  initialiseOnce: (initialise: () => Promise<void>) => Promise<void>;
  listen: (channel: string, onMessage: (payload: string) => void) => Promise<void>;
  close: () => Promise<void>;
}
