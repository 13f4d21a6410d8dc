import { useEffect, useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useShell } from '../../shell-context';

/** Back does to a dialog of any app what Escape does. */
export function useBackClosesDialogs() {
  const { overlays } = useShell();
  const { key } = useLocation();
  useEffect(() => overlays.update(), [overlays, key]);

  useLayoutEffect(() => {
    const releases = new Map<HTMLDialogElement, () => void>();
    const observer = new MutationObserver((changes) => {
      for (const [dialog, release] of releases) {
        if (dialog.open && dialog.isConnected) continue;
        releases.delete(dialog);
        release();
      }
      for (const { target } of changes) {
        if (!(target instanceof HTMLDialogElement) || !target.open || releases.has(target))
          continue;
        const cancel = () => {
          if (target.dispatchEvent(new Event('cancel', { cancelable: true }))) target.close();
        };
        releases.set(target, overlays.closeOnBack(cancel));
      }
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    return () => observer.disconnect();
  }, [overlays]);
}
