import { useAuth, useHost, type User } from '@efie/contract';
import { buildLink } from '@efie/contract/core';
import { Avatar, Button, ButtonLink, ui } from '@efie/shared-ui';
import { LogOut } from 'lucide-react';
import { useTransition } from 'react';
import { isGroup } from '../navigation/arrange-navigation';
import { useNavigation } from '../navigation/use-navigation';
import { consolePath } from '../releases/addresses';
import styles from './account-menu.module.css';
import { useWayBack } from './use-way-back';

function SignedInAs({ user }: { user: User }) {
  return (
    <span className={styles.user} title={user.email}>
      <Avatar name={user.name} src={user.avatarUrl} size={32} />
      <span className={ui.oneLine}>{user.name}</span>
    </span>
  );
}

export function AccountMenu() {
  const { signOut } = useHost().auth;
  const { user } = useAuth();
  const entries = useNavigation('account').flatMap((item) =>
    isGroup(item) ? item.entries : [item],
  );
  const from = useWayBack();
  const [leaving, startLeaving] = useTransition();

  return (
    <nav key={user?.id} aria-label="Account" className={styles.menu}>
      {user && <SignedInAs user={user} />}
      {entries.map(({ to, label, access, prominent }) => (
        <ButtonLink
          key={to}
          to={access === 'signed-out' ? buildLink(to, { from }) : to}
          size="small"
          variant={prominent ? 'primary' : 'secondary'}
        >
          {label}
        </ButtonLink>
      ))}
      {user?.mayRelease && (
        <ButtonLink to={consolePath} size="small" variant="secondary" className={styles.folded}>
          Releases
        </ButtonLink>
      )}
      {user && (
        <Button
          size="small"
          variant="secondary"
          icon={LogOut}
          busy={leaving}
          onClick={() => startLeaving(signOut)}
        >
          Logout
        </Button>
      )}
    </nav>
  );
}
