import { useAuth, useHost } from '@efie/contract';
import { useCallback } from 'react';
import { getPortfolio } from './get-portfolio';

export function useGetPortfolio() {
  const host = useHost();
  const ownerId = useAuth().user?.id ?? '';
  return useCallback(async () => getPortfolio(await host.supabase(), ownerId), [host, ownerId]);
}
