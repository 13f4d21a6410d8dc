import { isLoopback } from '@efie/server';
import type { Settings } from '../settings';

/** Whether anyone on another machine is meant, or able, to reach the site. */
export const isPublic = ({ HOST, SITE_URL }: Settings) =>
  !isLoopback(HOST) || (SITE_URL !== undefined && !isLoopback(new URL(SITE_URL).hostname));

/** Only the database inside a data folder limits that folder to one process. */
export const hasOwnDatabase = ({ DATABASE_URL, SUPABASE_URL }: Settings) =>
  !DATABASE_URL && !SUPABASE_URL;
