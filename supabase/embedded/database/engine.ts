import type { Connection } from '@supabase/lite';

/** Runs SQL as the database's owner, past every access rule. */
export interface OwnerDatabase {
  query: <Row>(sql: string, parameters?: unknown[]) => Promise<Row[]>;
  /** Runs a script of any number of statements in one transaction. */
  execute: (script: string) => Promise<void>;
}

export interface Listener {
  onMessage: (payload: string) => void;
  /** Listening has begun again after a lost connection, and messages may have been missed. */
  onGap: () => void;
}

/** Runs `work` while nothing of the same name runs, in any backend on this database. */
export type Exclusively = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/** All that the backend asks of PostgreSQL, wherever that runs. */
export interface Engine {
  connection: Connection;
  owner: OwnerDatabase;
  /** How many transactions can run at once. */
  sessions: number;
  /** Only PGlite's is known without asking. It is reopening from when it breaks. */
  state?: () => 'open' | 'reopening';
  /** Runs `work` while PGlite's files hold every commit, and do not change. */
  whileStill?: (work: () => Promise<void>) => Promise<void>;
  /** Throws, naming what a server's administrator must grant. */
  requireRights?: () => Promise<void>;
  /** Runs `initialise` unless it has already run to its end on this database. */
  initialiseOnce: (initialise: () => Promise<void>) => Promise<void>;
  exclusively: Exclusively;
  listen: (channel: string, listener: Listener) => Promise<void>;
  close: () => Promise<void>;
}
