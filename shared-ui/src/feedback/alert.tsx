import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './alert.module.css';
import toneStyles from './tones.module.css';

const tones = {
  info: { Icon: Info, role: 'status' },
  success: { Icon: CircleCheck, role: 'status' },
  warning: { Icon: TriangleAlert, role: 'alert' },
  error: { Icon: CircleAlert, role: 'alert' },
};

interface AlertProps extends Omit<ComponentProps<'div'>, 'title'> {
  tone?: keyof typeof tones;
  title?: ReactNode;
  action?: ReactNode;
}

export function Alert({
  tone = 'info',
  title,
  action,
  className,
  children,
  ...native
}: AlertProps) {
  const { Icon, role } = tones[tone];
  return (
    <div role={role} {...native} className={clsx(styles.alert, toneStyles[tone], className)}>
      <Icon size={20} aria-hidden className={styles.icon} />
      <div className={styles.content}>
        {title && <p className={styles.title}>{title}</p>}
        {children}
        {action && <div className={styles.action}>{action}</div>}
      </div>
    </div>
  );
}
