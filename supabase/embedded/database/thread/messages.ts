/** With parameters it is one statement, and without them a script. */
export interface Statement {
  sql: string;
  parameters?: unknown[];
}

export interface Rows<Row = unknown> {
  rows: Row[];
  affectedRows?: number;
}

export type ThreadMessage =
  | { kind: 'answer'; result: Rows }
  | { kind: 'refusal'; fields: { message: string } }
  | { kind: 'notification'; channel: string; payload: string }
  | { kind: 'crash'; reason: string };
