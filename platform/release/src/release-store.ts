import type { LiveState } from './live-state';

export interface ReleaseName {
  app: string;
  release: string;
}

/** Where releases are kept. The rules live above this, so that a store only moves bytes. */
export interface ReleaseStore {
  /** Makes all the files appear at once. False, with nothing changed, if the release exists. */
  addRelease(name: ReleaseName, files: Map<string, Buffer>): Promise<boolean>;
  readFile(name: ReleaseName, file: string): Promise<Buffer | undefined>;
  /** Every whole release, in any order. */
  listReleases(): Promise<ReleaseName[]>;
  /** The release is gone at once, even if its files take longer. A missing one is no error. */
  removeRelease(name: ReleaseName): Promise<void>;
  /** Deletes what writers that died before this moment left behind, and says how many there were. */
  clearAbandoned(before: Date): Promise<number>;

  /** The latest revision. It is read for every page, so its cost must not grow with their number. */
  readLive(): Promise<LiveState>;
  /** Revisions count from 1 without gaps, and are never changed or deleted. */
  readRevision(revision: number): Promise<LiveState | undefined>;
  /** Compare-and-swap: false, with nothing changed, if another writer made this revision first. */
  writeLive(next: LiveState): Promise<boolean>;
}
