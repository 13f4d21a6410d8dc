import type { ReleaseHealth } from '@efie/contract/core';
import type { z } from 'zod';
import { ReleaseError } from '../release-error';
import type { ReleaseStore } from '../release-store';
import type { Actor } from '../releases';
import type { AppliedMigrations, TryRendering } from './ask-gate';

export interface ReleaseContext {
  store: ReleaseStore;
  /** Who the history names. */
  actor: Actor;
  appliedMigrations: AppliedMigrations;
  tryRendering?: TryRendering;
  /** Of one app, or of all. */
  readHealth?: (app?: string) => Promise<ReleaseHealth[]>;
}

/** Requests come from a command line or over HTTP, so their types promise nothing. */
export function demand(schema: z.ZodType, value: unknown, message: string) {
  if (!schema.safeParse(value).success) throw new ReleaseError(message);
}

export const unknownApp = (app: string) =>
  new ReleaseError(`No app called ${app} has been published.`, 'not-found');
