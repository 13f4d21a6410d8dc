import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './icon-button.module.css';

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  label: string;
  icon: LucideIcon;
  variant?: 'ghost' | 'secondary' | 'primary';
}

export function IconButton({
  label,
  icon: Icon,
  variant = 'ghost',
  className,
  ...native
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...native}
      className={clsx(styles.iconButton, styles[variant], className)}
    >
      <Icon size={20} aria-hidden />
    </button>
  );
}
