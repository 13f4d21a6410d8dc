import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import toneStyles from '../feedback/tones.module.css';
import styles from './badge.module.css';

export type BadgeTone = 'neutral' | 'primary' | 'accent' | 'info' | 'success' | 'warning' | 'error';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: BadgeTone;
  icon?: LucideIcon;
}

export function Badge({
  tone = 'neutral',
  icon: Icon,
  className,
  children,
  ...native
}: BadgeProps) {
  return (
    <span {...native} className={clsx(styles.badge, styles[tone] ?? toneStyles[tone], className)}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </span>
  );
}
