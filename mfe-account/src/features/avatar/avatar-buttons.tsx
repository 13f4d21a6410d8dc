import type { User } from '@efie/contract';
import { Avatar, Button, ui } from '@efie/shared-ui';
import styles from './avatar.module.css';
import { PictureChooser } from './picture-chooser';
import { useAvatar } from './use-avatar';

export function AvatarButtons({ user }: { user: User }) {
  const { busy, upload, remove } = useAvatar(user.id);
  return (
    <div className={styles.row}>
      <Avatar name={user.name} src={user.avatarUrl} size={56} />
      <div className={ui.row2}>
        <PictureChooser onChoose={upload}>
          {(open) => (
            <Button variant="secondary" size="small" busy={busy} onClick={open}>
              {user.avatarUrl ? 'Change photo' : 'Add photo'}
            </Button>
          )}
        </PictureChooser>
        {user.avatarUrl && (
          <Button variant="ghost" size="small" disabled={busy} onClick={remove}>
            Remove photo
          </Button>
        )}
      </div>
    </div>
  );
}
