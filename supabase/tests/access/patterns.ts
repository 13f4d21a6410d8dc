// Rules that many entries share.
import { listers, type Caller } from './callers';
import type { BucketRules } from './entries';

const writtenBy = (caller: Caller) => ({ insert: [caller], update: [caller], delete: [caller] });

export const ownerWrites = writtenBy('owner');
export const adminsWrite = writtenBy('admin');

export const listersFolders: BucketRules = {
  download: ['owner'],
  select: ['owner'],
  ownFolder: listers,
  ...ownerWrites,
};
