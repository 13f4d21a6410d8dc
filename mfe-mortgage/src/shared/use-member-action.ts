import { privateStoragePrefix, useAuth, useHost } from '@efie/contract';
import { draftStorage } from '@efie/shared-ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNavigate } from 'react-router-dom';

const { readDraft, writeDraft, removeDraft } = draftStorage(privateStoragePrefix);

/**
 * Gives a click handler for something that only a member may do. A visitor logs in first, and it is
 * done when they are back at the same address. Arriving at any other, or signed out, forgets it.
 */
export function useMemberAction(name: string, act: () => void) {
  const { status } = useAuth();
  const { link, toast } = useHost();
  const navigate = useNavigate();
  // A click can come while a stored session is still being checked.
  const isWaiting = useRef(false);
  const draftName = `mortgage:${name}`;

  function start() {
    const from = location.pathname + location.search;
    const login = link('account.login@1', { from });
    if (status === 'signed-in') act();
    else if (status === 'loading') isWaiting.current = true;
    else if (!login) toast.error('Logging in is unavailable. Please try again later.');
    else {
      writeDraft(draftName, { from }, '');
      void navigate(login);
    }
  }

  const resume = useEffectEvent(() => {
    const from = readDraft<{ from: string }>(draftName)?.values.from;
    removeDraft(draftName);
    const isBack = status === 'signed-in' && from === location.pathname + location.search;
    if (isBack || isWaiting.current) start();
    isWaiting.current = false;
  });

  useEffect(() => {
    if (status !== 'loading') resume();
  }, [status]);

  return start;
}
