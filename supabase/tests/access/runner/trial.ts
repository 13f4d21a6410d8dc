import type { Caller } from '../callers';
import type { Row } from '../entries';
import type { Actor, Change, Step } from './stage';

export interface Reply {
  data: unknown;
  error: { code: string; message: string } | null;
}

export interface Outcome extends Reply {
  changes: Change[];
}

/** One operation on one object, which every caller attempts from the same start. */
export interface Trial {
  operation: string;
  allowed: Caller[] | undefined;
  isWrite: boolean;
  despiteSuspension?: boolean;
  isPublicView?: boolean;
  isUnlogged?: boolean;
  /** The error codes that mean "not for you". Any other error is a fault of the entry. */
  refusals: string[];
  /** Then an error means that nothing was written. */
  isTransaction: boolean;
  /** Where nobody is allowed, the service role shows that the attempt could have worked. */
  isOpenToService: boolean;
  steps: Step[];
  /** For what is arranged outside the database. */
  prepare?: () => Promise<void>;
  attempt: (actor: Actor, planted: Row) => PromiseLike<Reply>;
  tookEffect: (outcome: Outcome, actor: Actor) => boolean | Promise<boolean>;
}

/** No grant or policy; or a function's own refusal, which may deny that the thing exists. */
export const databaseRefusals = ['42501', 'PT401', 'PT403', 'PT404'];

export const holds = (row: Row, fields: Row) =>
  Object.entries(fields).every(
    ([name, value]) => JSON.stringify(row[name]) === JSON.stringify(value),
  );
