import type { ComponentProps, MouseEvent } from 'react';
import { Spinner } from '../feedback/spinner';
import { buttonClassName, type ButtonAppearance } from './button-appearance';

interface ButtonProps extends ComponentProps<'button'>, ButtonAppearance {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean;
}

const ignorePress = (event: MouseEvent) => event.preventDefault();

export function Button({
  variant,
  size,
  block,
  className,
  icon: Icon,
  busy,
  onClick,
  children,
  ...native
}: ButtonProps) {
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      {...native}
      className={buttonClassName({ variant, size, block, className })}
      onClick={busy ? ignorePress : onClick}
    >
      {busy ? <Spinner size={18} label="" /> : Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}
