import { useHost } from '@efie/contract';
import { Avatar, Alert, Button } from '@efie/shared-ui';
import { PictureError, preparePicture, type PreparedPicture } from '@efie/shared-ui/pictures';
import { useRef, useState, type TransitionStartFunction } from 'react';
import styles from './profile.module.css';

/** One with a `picture` has been chosen and not yet saved. */
export interface Photo {
  url: string | null;
  picture?: PreparedPicture;
}

interface PhotoFieldProps {
  name: string;
  photo: Photo;
  onChange: (photo: Photo) => void;
  /** The form's own, so that it cannot be saved while a photo is being prepared. */
  startWork: TransitionStartFunction;
  isBusy: boolean;
}

export function PhotoField({ name, photo, onChange, startWork, isBusy }: PhotoFieldProps) {
  const { reportError } = useHost();
  const chooser = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string>();

  async function prepare(file: File) {
    try {
      const { portrait } = await preparePicture(file, {
        sizes: { portrait: 320 },
        shape: 'square',
      });
      setFailure(undefined);
      onChange({ url: URL.createObjectURL(portrait.blob), picture: portrait });
    } catch (error) {
      if (!(error instanceof PictureError)) reportError(error);
      setFailure(error instanceof PictureError ? error.message : 'That photo could not be read.');
    }
  }

  return (
    <div className={styles.photo}>
      <Avatar name={name} src={photo.url} size={80} />
      <Button
        variant="secondary"
        size="small"
        aria-disabled={isBusy}
        onClick={() => isBusy || chooser.current?.click()}
      >
        {photo.url ? 'Change photo' : 'Add photo'}
      </Button>
      {photo.url && (
        <Button
          variant="ghost"
          size="small"
          disabled={isBusy}
          onClick={() => onChange({ url: null })}
        >
          Remove photo
        </Button>
      )}
      <input
        ref={chooser}
        hidden
        type="file"
        accept="image/*"
        aria-label="Agent photo"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Lets the same file be chosen twice.
          target.value = '';
          if (file) startWork(() => prepare(file));
        }}
      />
      {failure && (
        <Alert tone="error" className={styles.wide}>
          {failure}
        </Alert>
      )}
    </div>
  );
}
