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
  readLive(): Promise<LiveState>;
  /** Compare-and-swap: false, with nothing changed, if another writer made this revision first. */
  writeLive(next: LiveState): Promise<boolean>;
}
