import type { KeyboardEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './tab-menu.module.css';

interface MenuLinkProps {
  to: string;
  current?: boolean;
  onChoose?: () => void;
  children: ReactNode;
}

/** The items look like the button among them, so they answer Space as it does. */
function followOnSpace(event: KeyboardEvent<HTMLAnchorElement>) {
  if (event.key !== ' ') return;
  event.preventDefault();
  // Clicking as the key goes down would let it come up on the button that takes the focus back.
  if (event.type === 'keyup') event.currentTarget.click();
}

export function MenuLink({ to, current, onChoose, children }: MenuLinkProps) {
  return (
    <li>
      <Link
        to={to}
        className={styles.item}
        aria-current={current ? 'page' : undefined}
        data-autofocus={current || undefined}
        onClick={onChoose}
        onKeyDown={followOnSpace}
        onKeyUp={followOnSpace}
      >
        {children}
      </Link>
    </li>
  );
}
