import { Pending } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { useMortgageFeesQuery, type FeeBand } from '../../shared/fees';

export function WithFees({ children }: { children: (bands: FeeBand[]) => ReactNode }) {
  const { data, ...query } = useMortgageFeesQuery(undefined);
  if (data) return children(data);
  return <Pending query={query} height={240} title="Failed to load the fees" />;
}
