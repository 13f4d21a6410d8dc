import { serverFile } from '@efie/contract/core';
import type { ReleaseStore } from '@efie/release';
import { readChecked } from '../live/checked-file';
import type { ReadCode } from './renderer';

/** A bundle that is lost or altered fails its own app's jobs, and no other's. */
export const storedCode =
  (store: ReleaseStore): ReadCode =>
  async (release) =>
    (await readChecked(store, release, serverFile))?.plain ??
    `throw new Error('Its server bundle is missing from the store, or does not match its hash.');`;
