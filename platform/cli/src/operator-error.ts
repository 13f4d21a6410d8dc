/** A fault that the operator can repair, told in one line. */
export class OperatorError extends Error {}

const bugs = [TypeError, RangeError, ReferenceError, SyntaxError];

/** A stack trace helps only with a bug in Efie; any other fault is its message. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return `efie: ${String(error)}`;
  return `efie: ${bugs.some((kind) => error instanceof kind) ? error.stack : error.message}`;
}
