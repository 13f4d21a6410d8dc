import type { User } from '@efie/contract';
import { Avatar } from '@efie/shared-ui';

export function OwnAvatar({ user }: { user: User }) {
  return <Avatar name={user.name || user.email} src={user.avatarUrl} size={56} />;
}
