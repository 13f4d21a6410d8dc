import { useSyncExternalStore } from 'react';
import { mainId } from '../../main-id';

function watchMain(onChange: () => void) {
  const observer = new MutationObserver(onChange);
  const main = document.getElementById(mainId);
  if (main) observer.observe(main, { childList: true, subtree: true });
  return () => observer.disconnect();
}

const hasFailed = () => Boolean(document.querySelector(`#${mainId} [role='alert'] h1`));

/**
 * Whether the page has nothing to show: its main heading is an error's, as with `ErrorState` at
 * level 1. Reading that from the page needs no word from its app, whichever release that is.
 */
export const usePageFailed = () => useSyncExternalStore(watchMain, hasFailed);
