import type { User } from '@efie/contract';
import styles from './greeting.module.css';
import { OwnAvatar } from './own-avatar';

export function Greeting({ user }: { user: User }) {
  return (
    <div className={styles.greeting}>
      <OwnAvatar user={user} />
      <h1 className={styles.title}>Welcome back, {user.name || user.email}</h1>
    </div>
  );
}
