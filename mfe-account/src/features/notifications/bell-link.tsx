import { Bell } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './bell-link.module.css';

const mostShown = 99;

export function BellLink({ unread }: { unread: number }) {
  const label = unread > 0 ? `Notifications, ${unread} unread` : 'Notifications';
  return (
    <Link to="/dashboard/notifications" aria-label={label} title={label} className={styles.bell}>
      <Bell size={20} aria-hidden />
      {unread > 0 && (
        <span aria-hidden className={styles.count}>
          {unread > mostShown ? `${mostShown}+` : unread}
        </span>
      )}
    </Link>
  );
}
