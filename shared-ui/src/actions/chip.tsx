import { clsx } from 'clsx';
import { X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { useHydrated } from '../hydration/use-hydrated';
import { VisuallyHidden } from '../layout/visually-hidden';
import styles from './chip.module.css';

interface ChipProps {
  children: ReactNode;
  icon?: LucideIcon;
  /** Makes the chip a link. */
  to?: LinkProps['to'];
  /** Marks a link as the current choice. */
  selected?: boolean;
  /** Makes the whole chip a button named "Remove …". With `to`, it is that link until hydrated. */
  onRemove?: () => void;
  className?: string;
}

export function Chip({ children, icon: Icon, to, selected, onRemove, className }: ChipProps) {
  const icon = Icon && <Icon size={16} aria-hidden />;
  const isHydrated = useHydrated();

  if (onRemove) {
    const removable = {
      className: clsx(styles.chip, styles.removable, className),
      children: (
        <>
          {icon}
          <VisuallyHidden>Remove</VisuallyHidden> {children}
          <X size={16} aria-hidden />
        </>
      ),
    };
    return isHydrated || to === undefined ? (
      <button {...removable} type="button" onClick={onRemove} />
    ) : (
      <Link {...removable} to={to} />
    );
  }
  if (to !== undefined) {
    return (
      <Link
        to={to}
        aria-current={selected || undefined}
        className={clsx(styles.chip, styles.link, className)}
      >
        {icon}
        {children}
      </Link>
    );
  }
  return (
    <span className={clsx(styles.chip, className)}>
      {icon}
      {children}
    </span>
  );
}
