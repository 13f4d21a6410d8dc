import type { Database, Suspension, Table } from './tables';

export interface Move {
  dataDir: string;
  source: Database;
  target: Database;
  onProgress: (message: string) => void;
}

/** What differs between a move to a PostgreSQL server and one to a Supabase project. */
export interface Destination {
  databaseUrl: string;
  /** How its migrations are applied. */
  migrateWith: string;
  prepare?: (move: Pick<Move, 'dataDir' | 'onProgress'>) => Promise<void>;
  /** Which of the source's tables go, as they are to be read. */
  choose?: (tables: Table[]) => Table[];
  /** Rows arrive in any order, and must set nothing off. */
  suspensions: (target: Database) => Promise<Suspension[]>;
  /** Gives their number, once each has been read back. */
  copyUploads: (move: Move) => Promise<number | undefined>;
  /** Runs once the rows are in, before they are compared and committed. */
  finish: (move: Move) => Promise<unknown>;
}
