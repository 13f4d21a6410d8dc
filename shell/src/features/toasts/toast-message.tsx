import { IconButton } from '@efie/shared-ui';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useShell } from '../../shell-context';
import styles from './toaster.module.css';
import { toastDismissed, type Toast } from './toasts-slice';

const tones = {
  success: { Icon: CircleCheck, role: 'status', milliseconds: 3000 },
  error: { Icon: CircleAlert, role: 'alert', milliseconds: 5000 },
};

export function ToastMessage({ id, tone, message }: Toast) {
  const { dispatch } = useShell().store;
  const { Icon, role, milliseconds } = tones[tone];
  const [beingRead, setBeingRead] = useState(false);

  useEffect(() => {
    if (beingRead) return;
    const timer = window.setTimeout(() => dispatch(toastDismissed(id)), milliseconds);
    return () => window.clearTimeout(timer);
  }, [beingRead, dispatch, id, milliseconds]);

  return (
    <div
      role={role}
      data-tone={tone}
      className={styles.toast}
      onPointerMove={() => setBeingRead(true)}
      onPointerLeave={() => setBeingRead(false)}
      onFocus={() => setBeingRead(true)}
      onBlur={() => setBeingRead(false)}
    >
      <Icon size={20} aria-hidden className={styles.icon} />
      <p>{message}</p>
      <IconButton label="Dismiss" icon={X} onClick={() => dispatch(toastDismissed(id))} />
    </div>
  );
}
