import { ErrorState, Skeleton } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { useMortgageFeesQuery, type FeeBand } from '../../shared/fees';

export function WithFees({ children }: { children: (bands: FeeBand[]) => ReactNode }) {
  const { data, isError, refetch } = useMortgageFeesQuery(undefined);
  if (data) return children(data);
  return isError ? (
    <ErrorState headingLevel={3} title="Failed to load the fees" onRetry={refetch} />
  ) : (
    <Skeleton height={240} />
  );
}
