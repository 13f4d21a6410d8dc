import { useAuth, useHost } from '@efie/contract';
import { useCallback } from 'react';
import { getPortfolio } from './get-portfolio';

export function useGetPortfolio() {
  const host = useHost();
  const { id = '', name } = useAuth().user ?? {};
  return useCallback(
    async () => getPortfolio(await host.supabase(), { id, name }),
    [host, id, name],
  );
}
