import { useHost } from '@efie/contract';
import { nanoid } from '@reduxjs/toolkit';
import { useEffect, useEffectEvent } from 'react';
import { useDispatch } from 'react-redux';
import { shortlistApi, type ListName } from './lists';

/** Reads the lists again when one changes in another tab, on another device or by a price drop. */
export function useLiveShortlist(list: ListName, rowIds: number[] = []) {
  const host = useHost();
  const dispatch = useDispatch();

  // Every subscriber hears of every user's deletions, by their ids alone.
  const refresh = useEffectEvent((deletedId?: number) => {
    if (deletedId !== undefined && !rowIds.includes(deletedId)) return;
    dispatch(shortlistApi.util.invalidateTags(['Shortlist']));
  });

  useEffect(() => {
    const leaving = host.supabase().then((supabase) => {
      const channel = supabase
        .channel(`${list}:${nanoid()}`)
        .on<{ id: number }>(
          'postgres_changes',
          { event: '*', schema: 'public', table: list },
          (change) => refresh(change.eventType === 'DELETE' ? change.old.id : undefined),
        )
        // Catches up on whatever changed before the connection, or during a break in it.
        .subscribe((status: string) => status === 'SUBSCRIBED' && refresh());
      return () => supabase.removeChannel(channel);
    }, host.reportError);

    return () => void leaving.then((leave) => leave?.());
  }, [host, list]);
}
