import { useHost } from '@efie/contract';
import { useEffect, useSyncExternalStore } from 'react';
import type { Conversation } from '../types';
import { useMarkConversationReadMutation } from './conversation-api';

function onVisibilityChange(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** What arrives in a hidden tab stays new until somebody looks at it. */
export function useMarkRead({ id, isNew, state, messages }: Conversation) {
  const { toast } = useHost();
  const [markRead] = useMarkConversationReadMutation();
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const isDue = isNew && isVisible && state !== 'suspended';
  const lastReplyId = messages.at(-1)?.replyId ?? undefined;

  useEffect(() => {
    if (!isDue) return;
    markRead({ conversation_id: id, last_reply_id: lastReplyId })
      .unwrap()
      .catch(() => toast.error('Failed to update message status'));
  }, [isDue, id, lastReplyId, markRead, toast]);
}
