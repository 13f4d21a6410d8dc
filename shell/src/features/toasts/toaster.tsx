import { useShellState } from '../../shell-context';
import { ToastMessage } from './toast-message';
import styles from './toaster.module.css';

export function Toaster() {
  const toasts = useShellState((state) => state.toasts);
  // The live region is always there, or a screen reader would miss the first message.
  return (
    <section aria-label="Notifications" aria-live="polite" className={styles.toaster}>
      {toasts.map((toast) => (
        <ToastMessage key={toast.id} {...toast} />
      ))}
    </section>
  );
}
