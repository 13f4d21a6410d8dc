import type { ComponentProps } from 'react';
import { NeedsScript } from '../hydration/needs-script';
import { ErrorState } from './error-state';
import { Skeleton } from './skeleton';

interface PendingProps extends Pick<ComponentProps<typeof ErrorState>, 'title' | 'headingLevel'> {
  query: { isError: boolean; refetch: () => unknown };
  height: number | string;
}

/** Stands in for a query's data: a skeleton while it loads, and a retry once it has failed. */
export function Pending({ query, height, headingLevel = 3, title }: PendingProps) {
  if (!query.isError)
    return (
      <>
        <NeedsScript />
        <Skeleton height={height} />
      </>
    );
  return <ErrorState title={title} headingLevel={headingLevel} onRetry={query.refetch} />;
}
