import { readFile } from 'node:fs/promises';
import type { Extra } from './extra';

/** Each of the three sample accounts gets something to read and something to answer. */
export const sampleMessages: Extra = () =>
  readFile(new URL('messages.sql', import.meta.url), 'utf8');
