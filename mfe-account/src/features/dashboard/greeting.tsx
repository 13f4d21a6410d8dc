import type { User } from '@efie/contract';
import { OwnAvatar } from '../avatar/own-avatar';
import styles from './greeting.module.css';

export function Greeting({ user }: { user: User }) {
  return (
    <div className={styles.greeting}>
      <OwnAvatar user={user} />
      <h1 className={styles.title}>Welcome back, {user.name || user.email}</h1>
    </div>
  );
}
