import { createHash, randomInt } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { cookieOptions } from '../cookie-options';
import type { SiteOptions } from '../site-options';
import { keyOf } from './descriptor-reader';
import type { Live, ServedApp } from './read-live';

const cookieName = 'efie-canary';
const lots = 100;
const thirtyDays = 30 * 24 * 60 * 60;

/**
 * The visitor's number from 0 to 99, drawn once. It is shared by one visitor in a hundred, so it
 * identifies nobody, and a browser holds it only while some canary runs.
 */
export function drawLot(options: SiteOptions, context: Context, { shell, remotes }: Live) {
  const held = getCookie(context, cookieName);
  if (![shell, ...remotes].some(({ canary, disabled }) => canary && !disabled)) {
    if (held !== undefined) deleteCookie(context, cookieName, cookieOptions(options));
    return undefined;
  }
  const lot = held && /^\d\d?$/.test(held) ? Number(held) : randomInt(lots);
  setCookie(context, cookieName, String(lot), { ...cookieOptions(options), maxAge: thirtyDays });
  return lot;
}

/** Each canary starts from a lot of its own, or the same visitors would try every new release. */
export function releaseForLot({ current, canary }: ServedApp, lot: number | undefined) {
  if (!canary || lot === undefined) return current;
  const offset = createHash('sha256').update(keyOf(canary.descriptor)).digest().readUInt32BE();
  return (lot + offset) % lots < canary.percent ? canary.descriptor : current;
}
