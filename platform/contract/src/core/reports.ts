export const reportsPath = '/_reports';

/** A tab sends no more than this in all, and the server takes no more at once. */
export const mostReports = 30;

export const errorKinds = ['not-loaded', 'slow', 'crashed', 'uncaught', 'reported'] as const;
export type ErrorKind = (typeof errorKinds)[number];

export const errorKindLabels: Record<ErrorKind, string> = {
  'not-loaded': 'Did not load',
  slow: 'Took over 5 seconds to load',
  crashed: 'Crashed while drawing',
  uncaught: 'Uncaught error',
  reported: 'Reported by the app',
};

/**
 * What a tab tells the server. An error's message and the page's address are not part of it,
 * because either can hold what a visitor typed.
 */
export interface Report {
  app: string;
  release: string;
  kind: 'load' | ErrorKind;
  /** Such as `TypeError`. */
  name?: string;
  /** The release's file in which it happened, and `line:column` there. */
  file?: string;
  position?: string;
}

/** What visitors' browsers have said about one release. A page load counts once in each figure. */
export interface ReleaseHealth {
  app: string;
  release: string;
  loads: number;
  errors: number;
  /** The commonest first. `detail` reads `TypeError in main.js:1:20`, and may be empty.
   * `source` reads `save (src/save.ts:4:9)`, when the release has a source map. */
  faults: { kind: ErrorKind; detail: string; source?: string; count: number; lastAt: string }[];
}
