import { useEffect, useRef } from 'react';
import { useShellState } from '../../shell-context';
import { ToastMessage } from './toast-message';
import styles from './toaster.module.css';

export function Toaster() {
  const toasts = useShellState((state) => state.toasts);
  const toaster = useRef<HTMLElement>(null);
  const newest = toasts.at(-1)?.id;

  // Only a popover can show above an open dialog, and only if it was shown after it.
  useEffect(() => {
    const element = toaster.current;
    if (!newest || !element?.showPopover) return;
    element.showPopover();
    return () => element.hidePopover();
  }, [newest]);

  // The live region is always there, or a screen reader would miss the first message.
  return (
    <section
      ref={toaster}
      popover="manual"
      aria-label="Notifications"
      aria-live="polite"
      className={styles.toaster}
    >
      {toasts.map((toast) => (
        <ToastMessage key={toast.id} {...toast} />
      ))}
    </section>
  );
}
