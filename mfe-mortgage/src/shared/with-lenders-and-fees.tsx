import { ErrorState, NeedsScript, Skeleton } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { useMortgageFeesQuery, type FeeBand } from './fees';
import { useLendersQuery, type Lender } from './lenders';

export interface LendersAndFees {
  lenders: readonly Lender[];
  bands: readonly FeeBand[];
}

interface WithLendersAndFeesProps {
  headingLevel: 2 | 3;
  children: (settings: LendersAndFees) => ReactNode;
}

export function WithLendersAndFees({ headingLevel, children }: WithLendersAndFeesProps) {
  const lenders = useLendersQuery(undefined);
  const fees = useMortgageFeesQuery(undefined);
  if (lenders.data && fees.data) return children({ lenders: lenders.data, bands: fees.data });

  return lenders.isError || fees.isError ? (
    <ErrorState
      headingLevel={headingLevel}
      title="Failed to load the lenders and fees"
      onRetry={() => void Promise.all([lenders.refetch(), fees.refetch()])}
    />
  ) : (
    <>
      <NeedsScript />
      <Skeleton height="32rem" />
    </>
  );
}
