import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import styles from './button.module.css';

export type ButtonVariant = 'primary' | 'accent' | 'secondary' | 'ghost' | 'danger';

export interface ButtonAppearance {
  variant?: ButtonVariant;
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  /** Fills the width of its parent. */
  block?: boolean;
  className?: string;
}

export function buttonClassName({
  variant = 'primary',
  size = 'medium',
  block,
  className,
}: ButtonAppearance) {
  return clsx(styles.button, styles[variant], styles[size], block && styles.block, className);
}
