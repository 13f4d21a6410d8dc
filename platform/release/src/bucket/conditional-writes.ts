import { ReleaseError } from '../release-error';
import type { BucketClient } from './bucket-client';

const probe = 'conditional-write-check.json';

/**
 * Some S3-compatible servers ignore `If-None-Match` without a word, and there two promotions would
 * overwrite each other. So the first write waits until the bucket has been seen to refuse one.
 */
export function checkedCreate(bucket: BucketClient): BucketClient['create'] {
  let isChecked = false;
  const overwrite = (attempt: number) =>
    bucket.create(probe, Buffer.from(JSON.stringify({ attempt, at: new Date() })));

  return async (key, content) => {
    if (!isChecked && (await overwrite(1)) && (await overwrite(2))) {
      throw new ReleaseError(
        'This bucket ignores conditional writes (If-None-Match), so it cannot be a release store.',
        'unavailable',
      );
    }
    isChecked = true;
    return bucket.create(key, content);
  };
}
