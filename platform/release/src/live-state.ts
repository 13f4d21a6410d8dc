import { z } from 'zod';
import { appName, releaseId } from './descriptor-schema';
import type { ReleaseName } from './release-store';

export const canaryPercent = z.number().int().min(1).max(99);

const releaseName = z.object({ app: appName, release: releaseId });

const liveApp = z.object({
  current: releaseId,
  /** Where a rollback goes. Never a release that was rolled back. */
  previous: releaseId.nullable(),
  /** What was live before `previous`, latest first, for the rollbacks after that. */
  older: z.array(releaseId).default([]),
  /** Latest first. A release leaves this list only when someone chooses it again by name. */
  rolledBack: z.array(releaseId).default([]),
  /** A release that this share of visitors gets in place of `current`. */
  canary: z.object({ release: releaseId, percent: canaryPercent }).nullable().default(null),
  disabled: z.boolean().default(false),
  /** `efie start` replaces only what it made live itself, never an operator's choice. */
  setBy: z.enum(['start', 'operator']),
  /** The revision of this app's last change, so that its history skips everyone else's. */
  changedIn: z.number().int().nonnegative().optional(),
});

const change = z.object({
  at: z.iso.datetime(),
  by: z.string(),
  action: z.enum(['promote', 'canary', 'end-canary', 'rollback', 'disable', 'enable', 'prune']),
  /** Null, like `release`, for a prune, which lists what it removed instead. */
  app: appName.nullable(),
  release: releaseId.nullable(),
  /** The release that a promotion or a rollback replaced. */
  from: releaseId.optional(),
  percent: canaryPercent.optional(),
  removed: z.array(releaseName).optional(),
});

export const liveStateSchema = z.object({
  revision: z.number().int().nonnegative(),
  apps: z.record(appName, liveApp),
  /** Releases that a prune is deleting, which therefore cannot be made live. */
  pruning: z.array(releaseName.extend({ since: z.iso.datetime() })).default([]),
  /** The audit entry: what made this revision out of the one before. */
  change: change.nullable(),
  /** `efie start` makes several apps live in one step, and these are the entries after the first. */
  alongside: z.array(change).optional(),
});

/** The one small document that says what is live. */
export type LiveState = z.infer<typeof liveStateSchema>;
export type LiveApp = z.infer<typeof liveApp>;
export type Change = z.infer<typeof change>;

export const nothingLive: LiveState = { revision: 0, apps: {}, pruning: [], change: null };

export const parseLiveState = (text: string): LiveState => liveStateSchema.parse(JSON.parse(text));

/** An app may be called `constructor`, which every object seems to have. */
export const liveAppOf = ({ apps }: LiveState, app: string): LiveApp | undefined =>
  Object.hasOwn(apps, app) ? apps[app] : undefined;

export const isBeingPruned = ({ pruning }: LiveState, { app, release }: ReleaseName) =>
  pruning.some((name) => name.app === app && name.release === release);

export const changesOf = ({ change, alongside = [] }: LiveState): Change[] =>
  change ? [change, ...alongside] : [];
