import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { IconButton } from '../actions/icon-button';
import styles from './dialog.module.css';
import { useModal } from './use-modal';

export interface DialogProps {
  open: boolean;
  /** Called for the close button, Escape and the backdrop. The dialog stays until `open` is false. */
  onClose: () => void;
  title: ReactNode;
  size?: 'small' | 'medium' | 'large' | 'full';
  /** Stays in view while the content scrolls. */
  footer?: ReactNode;
  children: ReactNode;
  className?: string;
}

/** A modal dialog, and a bottom sheet on a phone. Its content is mounted only while it is open. */
export function Dialog(props: DialogProps) {
  return props.open ? <DialogElement {...props} /> : null;
}

/** With an `id` it is a popover too, which opens and closes without script. */
export function DialogElement({
  id,
  open,
  onClose,
  title,
  size = 'medium',
  footer,
  children,
  className,
}: DialogProps & { id?: string }) {
  const titleId = useId();
  const modal = useModal(open, onClose);
  return (
    <dialog
      {...modal}
      id={id}
      popover={id ? 'auto' : undefined}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, styles[size], className)}
    >
      <div className={styles.header}>
        <h2 id={titleId} className={styles.title}>
          {title}
        </h2>
        <IconButton
          label="Close"
          icon={X}
          popoverTarget={open ? undefined : id}
          onClick={() => onClose()}
        />
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
