import type { User } from '@efie/contract';
import { Avatar, Spinner } from '@efie/shared-ui';
import { Camera } from 'lucide-react';
import styles from './avatar.module.css';
import { PictureChooser } from './picture-chooser';
import { useAvatar } from './use-avatar';

export function OwnAvatar({ user }: { user: User }) {
  const { busy, upload } = useAvatar(user.id);
  return (
    <PictureChooser onChoose={upload}>
      {(open) => (
        <button
          type="button"
          className={styles.own}
          aria-label="Change profile image"
          aria-busy={busy}
          aria-disabled={busy}
          onClick={busy ? undefined : open}
        >
          <Avatar name={user.name || user.email} src={user.avatarUrl} size={56} />
          <span className={styles.badge}>
            {busy ? <Spinner size={14} label="" /> : <Camera size={14} aria-hidden />}
          </span>
        </button>
      )}
    </PictureChooser>
  );
}
