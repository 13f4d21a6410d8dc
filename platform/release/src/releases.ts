import type { ReleaseHealth } from '@efie/contract/core';
import type { Fault } from './gate/rule';
import type { Change, LiveApp } from './live-state';
import type { Build } from './read-build';
import type { ReleaseName } from './release-store';

export type Actor = { kind: 'start' } | { kind: 'operator'; name: string; isAutomatic?: boolean };

export interface PublishedRelease extends ReleaseName {
  notes: string;
  publishedAt: string;
  publishedBy: string;
  /** All its files, as they are sent: brotli for text. */
  bytes: number;
  /** Its share of its heaviest page before the first content, likewise. */
  firstLoadBytes: number;
}

export type Health = Pick<ReleaseHealth, 'loads' | 'errors' | 'faults'>;

/** A release that was rolled back goes out again only with this. */
export interface Confirmation {
  confirm?: boolean;
}

export interface AppOverview {
  app: string;
  /** Null until its first promotion. */
  live: LiveApp | null;
  /** Latest first. With `check`, each has what the gate would say of it, short of rendering it.
   * With `health`, it has what visitors have reported, or null while the database cannot say. */
  releases: (PublishedRelease & { faults?: Fault[]; health?: Health | null })[];
}

export interface Overview {
  revision: number;
  apps: AppOverview[];
}

export interface Verdict extends ReleaseName {
  passed: boolean;
  faults: Fault[];
}

export interface Outcome {
  /** False when things already stood as asked. */
  changed: boolean;
  revision: number;
  app: string;
  live: LiveApp;
}

/** A start gives several apps the same revision. */
export type HistoryEntry = Change & { revision: number };

export interface PruneOptions {
  app?: string;
  /** How many of each app's latest releases stay, whatever their age. */
  keep?: number;
  /** Anything published or live within this many days stays too, for the sake of open tabs. */
  days?: number;
  dryRun?: boolean;
}

export interface Pruned {
  removed: ReleaseName[];
  /** How many unfinished writes were cleared. */
  abandoned: number;
}

/**
 * Everything that one actor can do with releases, on a store or through a site. Each answer is plain
 * JSON, and each refusal a `ReleaseError`.
 */
export interface Releases {
  /** Verifies every file first. Publishing the same build again changes nothing. */
  publish(
    build: Build,
    options?: { notes?: string },
  ): Promise<PublishedRelease & { isNew: boolean }>;
  list(options?: { app?: string; check?: boolean; health?: boolean }): Promise<Overview>;
  /** What the gate would say to a promotion. Changes nothing. */
  check(name: ReleaseName): Promise<Verdict>;
  /** Ends the app's canary too. An app that is switched off stays off. */
  promote(name: ReleaseName, options?: Confirmation): Promise<Outcome>;
  /** Starts a canary, or changes its release or its share: 1 to 99 percent. */
  canary(name: ReleaseName, percent: number, options?: Confirmation): Promise<Outcome>;
  /** Withdraws the canary, which counts as rolled back. */
  endCanary(app: string): Promise<Outcome>;
  /** Withdraws the canary if there is one, and otherwise returns to the previous release. Refused if `meant` is no longer the newest. */
  rollback(app: string, meant?: string): Promise<Outcome>;
  /** Never asks the gate. Only the shell cannot be switched off. */
  disable(app: string): Promise<Outcome>;
  enable(app: string): Promise<Outcome>;
  /** Latest first. `before` is a revision, for the next page. */
  history(options?: { app?: string; limit?: number; before?: number }): Promise<HistoryEntry[]>;
  prune(options?: PruneOptions): Promise<Pruned>;
}
