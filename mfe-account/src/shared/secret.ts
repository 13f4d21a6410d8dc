/** A mutation's arguments ride on Redux actions, which tools record. A closure shows them nothing. */
export interface Secret {
  reveal: () => string;
}

export function secret(text: string): Secret {
  return { reveal: () => text };
}
