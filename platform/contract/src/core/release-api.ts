// What the shell's release console and the site server agree on. They are released apart, so
// these shapes only grow.
import type { ReleaseHealth } from './reports';

/** Before an operation's name. Each is a POST of JSON, with `Authorization: Bearer …`. */
export const releaseApiPath = '/_releases';

/** The body of every answer that is not a success. */
export interface ReleaseRefusal {
  kind: string;
  message: string;
  /** What the gate found, if it was the gate that refused. */
  faults: { app: string; message: string }[];
}

export interface ConsoleLive {
  current: string;
  previous: string | null;
  rolledBack: string[];
  canary: { release: string; percent: number } | null;
  disabled: boolean;
  /** Sent back as `seen`, so that a change made from an old view is refused. */
  changedIn?: number;
}

export interface ConsoleRelease {
  release: string;
  notes: string;
  publishedAt: string;
  publishedBy: string;
  bytes: number;
  firstLoadBytes: number;
  /** What the gate would say to its promotion. Given when one app is asked for. */
  faults?: ReleaseRefusal['faults'];
  /** Null when the figures could not be read. */
  health: Pick<ReleaseHealth, 'loads' | 'errors' | 'faults'> | null;
}

export interface ConsoleApp {
  app: string;
  mayRelease: boolean;
  live: ConsoleLive | null;
  /** Latest first, and empty for someone who may not release this app. */
  releases: ConsoleRelease[];
}

export interface ConsoleView {
  isAdmin: boolean;
  apps: ConsoleApp[];
}

export interface ConsoleChange {
  revision: number;
  at: string;
  by: string;
  action: 'promote' | 'canary' | 'end-canary' | 'rollback' | 'disable' | 'enable' | 'prune';
  app: string | null;
  release: string | null;
  from?: string;
  percent?: number;
  removed?: { app: string; release: string }[];
}
