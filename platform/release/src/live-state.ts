import { z } from 'zod';
import { appName, releaseId } from './descriptor-schema';

const liveApp = z.object({
  current: releaseId,
  previous: releaseId.nullable(),
  /** `efie start` replaces only what it made live itself, never an operator's choice. */
  setBy: z.enum(['start', 'operator']),
});

const change = z.object({
  at: z.iso.datetime(),
  by: z.string(),
  action: z.string(),
  app: appName,
  release: releaseId,
});

export const liveStateSchema = z.object({
  revision: z.number().int().nonnegative(),
  apps: z.record(appName, liveApp),
  /** The audit entry: what made this revision out of the one before. */
  change: change.nullable(),
});

/** The one small document that says what is live. */
export type LiveState = z.infer<typeof liveStateSchema>;

export const nothingLive: LiveState = { revision: 0, apps: {}, change: null };
