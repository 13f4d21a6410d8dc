import { useHost } from '@efie/contract';
import { refusalMessage, VisuallyHidden } from '@efie/shared-ui';
import { useRef, useState } from 'react';
import { CaptionDialog } from './caption-dialog';
import { useMovePictureMutation } from './change-pictures';
import styles from './picture-grid.module.css';
import type { Album, StoredPicture } from './picture-kinds';
import { PictureTile } from './picture-tile';
import { pictureWording } from './picture-wording';
import { RemovePictureDialog } from './remove-picture-dialog';

export function PictureGrid({ album, pictures }: { album: Album; pictures: StoredPicture[] }) {
  const { toast } = useHost();
  const [movePicture] = useMovePictureMutation();
  const [opened, open] = useState<{ dialog: 'caption' | 'remove'; id: number }>();
  const [announcement, announce] = useState('');
  const dragged = useRef<StoredPicture>(undefined);
  const chosen = pictures.find(({ id }) => id === opened?.id);
  const Opened = opened?.dialog === 'caption' ? CaptionDialog : RemovePictureDialog;

  async function move(picture: StoredPicture, place: number) {
    announce(`Moved to place ${place + 1} of ${pictures.length}`);
    const { error } = await movePicture({ album, picture, place });
    if (error) toast.error(refusalMessage(error, 'The picture could not be moved.'));
  }

  return (
    <div>
      <ol aria-label={pictureWording[album.kind].list} className={styles[album.kind]}>
        {pictures.map((picture, place) => (
          <PictureTile
            key={picture.id}
            kind={album.kind}
            picture={picture}
            place={place}
            isLast={place === pictures.length - 1}
            onMove={(to) => void move(picture, to)}
            onCaption={() => open({ dialog: 'caption', id: picture.id })}
            onRemove={() => open({ dialog: 'remove', id: picture.id })}
            draggable
            onDragStart={() => (dragged.current = picture)}
            onDragEnd={() => (dragged.current = undefined)}
            onDragOver={(event) => dragged.current && event.preventDefault()}
            onDrop={(event) => {
              event.preventDefault();
              if (dragged.current) void move(dragged.current, place);
            }}
          />
        ))}
      </ol>
      <VisuallyHidden>
        <span aria-live="polite">{announcement}</span>
      </VisuallyHidden>
      {chosen && <Opened album={album} picture={chosen} onClose={() => open(undefined)} />}
    </div>
  );
}
