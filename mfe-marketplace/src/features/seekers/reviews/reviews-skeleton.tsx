import { Skeleton } from '@efie/shared-ui';

export function ReviewsSkeleton() {
  return (
    <>
      <Skeleton width="45%" height={32} />
      <Skeleton height={112} />
      <Skeleton height={240} />
    </>
  );
}
