import type { User } from '@efie/contract';
import { Avatar } from '@efie/shared-ui';
import styles from './greeting.module.css';

export function Greeting({ user }: { user: User }) {
  const name = user.name || user.email;
  return (
    <div className={styles.greeting}>
      <Avatar name={name} src={user.avatarUrl} size={56} />
      <h1 className={styles.title}>Welcome back, {name}</h1>
    </div>
  );
}
