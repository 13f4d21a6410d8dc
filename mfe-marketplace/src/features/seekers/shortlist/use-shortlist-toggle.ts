import { useAuth } from '@efie/contract';
import { use, useEffect, useRef } from 'react';
import { useAfterLogin } from '../../../shared/after-login';
import type { ShortlistChange } from './change-shortlist';
import { useIsShortlisted } from './get-shortlisted-ids';
import type { ListName, ListToasts } from './lists';
import { ShownListContext, useShortlistChange } from './use-shortlist-change';

/** The change that was just resumed after logging in, until its own control has taken the focus. */
let resumed: ShortlistChange | undefined;

export function useShortlistToggle(list: ListName, id: number, toasts?: Partial<ListToasts>) {
  const { status, user } = useAuth();
  const isSignedIn = status === 'signed-in';
  const ref = useRef<HTMLButtonElement>(null);
  const { change, isBusy } = useShortlistChange(toasts);
  // A list's own page may arrive before the ids do, and a tap must not add what it would remove.
  const isInShownList = use(ShownListContext)?.list === list;
  const isListed = useIsShortlisted(list, id, user?.id) ?? isInShownList;

  // The first control on the page resumes it, in case the listing's own is no longer there.
  const logInFor = useAfterLogin<ShortlistChange>('shortlist', (wanted) => {
    resumed = wanted;
    void change(wanted).then(() => (resumed = undefined));
  });

  useEffect(() => {
    if (resumed?.list !== list || !resumed.ids.includes(id)) return;
    resumed = undefined;
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: 'center' });
  }, [isSignedIn, list, id]);

  function onClick() {
    const wanted = { list, ids: [id], isListed: !isListed };
    if (!isSignedIn) logInFor(wanted);
    else if (!isBusy) void change(wanted);
  }

  return { isListed, isBusy, button: { ref, 'aria-pressed': isListed, onClick } };
}
