import { createHash, randomInt } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { cookieOptions } from '../cookie-options';
import type { SiteOptions } from '../site-options';
import { keyOf } from './descriptor-reader';
import type { Live, ServedApp } from './read-live';

const cookieName = 'efie-canary';
const cohorts = 100;
const thirtyDays = 30 * 24 * 60 * 60;

/**
 * The visitor's number from 0 to 99, drawn once. It is shared by one visitor in a hundred, so it
 * identifies nobody, and a browser holds it only while some canary runs.
 */
export function assignCohort(options: SiteOptions, context: Context, { shell, remotes }: Live) {
  const held = getCookie(context, cookieName);
  if (![shell, ...remotes].some(({ canary, disabled }) => canary && !disabled)) {
    if (held !== undefined) deleteCookie(context, cookieName, cookieOptions(options));
    return undefined;
  }
  const cohort = held && /^\d\d?$/.test(held) ? Number(held) : randomInt(cohorts);
  setCookie(context, cookieName, String(cohort), { ...cookieOptions(options), maxAge: thirtyDays });
  return cohort;
}

/** Each canary starts from a cohort of its own, or the same visitors would try every new release. */
export function releaseForCohort({ current, canary }: ServedApp, cohort: number | undefined) {
  if (!canary || cohort === undefined) return current;
  const offset = createHash('sha256').update(keyOf(canary.descriptor)).digest().readUInt32BE();
  return (cohort + offset) % cohorts < canary.percent ? canary.descriptor : current;
}
