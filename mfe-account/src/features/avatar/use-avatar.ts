import { useHost } from '@efie/contract';
import { PictureError, preparePicture } from '@efie/shared-ui/pictures';
import { useTransition } from 'react';
import { failureMessage } from '../../shared/failure-message';
import { useSetAvatarMutation } from './set-avatar';

const failure = 'Failed to update profile image';

export function useAvatar(userId: string) {
  const { auth, toast, reportError } = useHost();
  // Shared by the header and the Profile tab, so that neither starts while the other is uploading.
  const [setAvatar, { isLoading }] = useSetAvatarMutation({ fixedCacheKey: 'avatar' });
  const [isChanging, startChanging] = useTransition();

  async function change(file: File | null) {
    try {
      const copies =
        file && (await preparePicture(file, { sizes: { only: 320 }, shape: 'square' }));
      const { error } = await setAvatar({ userId, picture: copies?.only ?? null });
      if (error) return toast.error(failureMessage(failure, error));
      await auth.refresh();
      toast.success(file ? 'Profile image updated' : 'Profile image removed');
    } catch (error) {
      if (error instanceof PictureError) return toast.error(`${failure}. ${error.message}`);
      reportError(error);
      toast.error(failure);
    }
  }

  return {
    busy: isChanging || isLoading,
    upload: (file: File) => startChanging(() => change(file)),
    remove: () => startChanging(() => change(null)),
  };
}
