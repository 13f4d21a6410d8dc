/** A refusal whose message is the whole explanation, for an operator to read. */
export class ReleaseError extends Error {}
