import { useHost } from '@efie/contract';
import { CounterTile } from '@efie/shared-ui';
import type { LucideIcon } from 'lucide-react';
import { useListerCountsQuery, type ListerCounts } from './get-lister-counts';

interface ListerCounterProps {
  figure: keyof ListerCounts;
  label: string;
  icon: LucideIcon;
  address: { tab: string; show?: string };
}

export function ListerCounter({ figure, address, ...tile }: ListerCounterProps) {
  const { data, ...query } = useListerCountsQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });
  const to = useHost().link('account.dashboard@1', address);
  return <CounterTile {...tile} to={to} count={data?.[figure]} query={query} />;
}
