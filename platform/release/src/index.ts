export { bucketStore } from './bucket/bucket-store';
export { bucketClient, type BucketSettings } from './bucket/bucket-client';
export { copyStore } from './copy-store';
export { appName, fileName, releaseId } from './descriptor-schema';
export { encodings, isCompressible } from './encodings';
export { folderStore } from './folder-store';
export { checkMix } from './gate/check-mix';
export type { Facts, Fault, Mix, RuleName } from './gate/rule';
export { integrityOf } from './integrity';
export { latestRevision } from './latest-revision';
export { liveAppOf, nothingLive, parseLiveState } from './live-state';
export type { Change, LiveApp, LiveState } from './live-state';
export { makeLive } from './make-live';
export type { AppliedMigrations, TryRendering } from './operations/ask-gate';
export { localReleases } from './operations/local-releases';
export { pruneDefaults } from './operations/prune';
export { startWith } from './operations/start-with';
export { descriptorFile, isServed, migrationsFile, parseDescriptor } from './parse-descriptor';
export { publish } from './publish';
export { readBuild, type Build } from './read-build';
export { readDescriptor } from './read-descriptor';
export { ReleaseError, releaseErrorKinds, type ReleaseErrorKind } from './release-error';
export type { ReleaseName, ReleaseStore } from './release-store';
export type * from './releases';
export { siteReleases, type SiteAccess } from './site-releases';
export {
  largestUploadBytes,
  packUpload,
  unpackUpload,
  uploadSchema,
  uploadTooLarge,
} from './upload';
