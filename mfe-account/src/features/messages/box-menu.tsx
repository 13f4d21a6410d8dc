import { VisuallyHidden } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { useInboxAddress } from '../../shared/inbox/use-inbox-address';
import styles from './box-menu.module.css';

interface BoxMenuProps {
  boxes: { box: string; label: string; unread?: number }[];
  current: string;
}

export function BoxMenu({ boxes, current }: BoxMenuProps) {
  const { pathname } = useInboxAddress();
  return (
    <nav aria-label="Message boxes" className={styles.menu}>
      {boxes.map(({ box, label, unread }) => (
        <Link
          key={box}
          to={`${pathname}?box=${box}`}
          aria-current={box === current || undefined}
          className={styles.box}
        >
          {label}{' '}
          {Boolean(unread) && (
            <span className={styles.count}>
              {unread} <VisuallyHidden>new</VisuallyHidden>
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
