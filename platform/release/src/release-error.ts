import type { Fault } from './gate/rule';

export const releaseErrorKinds = [
  /** The request or the build is malformed. */
  'invalid',
  /** No such app or release. */
  'not-found',
  /** It makes no sense as things stand, such as a rollback with nothing to return to. */
  'conflict',
  /** The gate found faults. */
  'refused',
  /** The token or the user has no right to that app. */
  'forbidden',
  /** The store, the database or the site did not answer. */
  'unavailable',
] as const;

export type ReleaseErrorKind = (typeof releaseErrorKinds)[number];

/** A refusal whose message is the whole explanation, for an operator to read. */
export class ReleaseError extends Error {
  readonly kind: ReleaseErrorKind;
  /** What the gate found. The message lists them too. */
  readonly faults: Fault[];

  constructor(message: string, kind: ReleaseErrorKind = 'invalid', faults: Fault[] = []) {
    super(message);
    this.kind = kind;
    this.faults = faults;
  }
}
