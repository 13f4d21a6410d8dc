import { useHost } from '@efie/contract';
import { Button, Dialog, Picture, refusalMessage } from '@efie/shared-ui';
import { useRemovePictureMutation } from './change-pictures';
import { picturePath, type Album, type StoredPicture } from './picture-kinds';

export interface PictureDialogProps {
  album: Album;
  picture: StoredPicture;
  onClose: () => void;
}

export function RemovePictureDialog({ album, picture, onClose }: PictureDialogProps) {
  const { toast } = useHost();
  const source = picturePath(album.kind, picture.smallPath);
  const [removePicture, { isLoading }] = useRemovePictureMutation();

  async function remove() {
    const { error } = await removePicture({ album, picture });
    onClose();
    if (error) toast.error(refusalMessage(error, `The ${album.kind} could not be removed.`));
    else toast.success(`The ${album.kind} has been removed.`);
  }

  return (
    <Dialog
      open
      size="small"
      title={`Remove this ${album.kind}?`}
      onClose={onClose}
      footer={
        <>
          <Button variant="secondary" data-autofocus onClick={onClose}>
            Keep it
          </Button>
          <Button variant="danger" busy={isLoading} onClick={() => void remove()}>
            Remove
          </Button>
        </>
      }
    >
      <Picture src={source} alt={picture.caption ?? ''} ratio="2 / 1" />
    </Dialog>
  );
}
