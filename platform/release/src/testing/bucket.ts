import { S3mini } from 's3mini';
import type { BucketSettings } from '../bucket/bucket-client';

/** Plain S3, for a test to make a bucket and to look behind the store. */
export const rawBucket = ({ url, ...credentials }: BucketSettings) =>
  new S3mini({ ...credentials, endpoint: url });
