import type { SeededBackend } from '../backend';

/** Uploads what it needs, and gives the SQL that adds its rows to the sample listings. */
export type Extra = (backend: SeededBackend) => string | Promise<string>;
