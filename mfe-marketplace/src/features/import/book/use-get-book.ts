import { useAuth, useHost } from '@efie/contract';
import { useCallback } from 'react';
import { getBook } from './get-book';

export function useGetBook() {
  const host = useHost();
  const ownerId = useAuth().user?.id ?? '';
  return useCallback(async () => getBook(await host.supabase(), ownerId), [host, ownerId]);
}
