import { Button, Dialog, refusalMessage, storableText, TextField } from '@efie/shared-ui';
import { useState, type SyntheticEvent } from 'react';
import { useCaptionPictureMutation } from './change-pictures';
import { pictureWording } from './picture-wording';
import type { PictureDialogProps } from './remove-picture-dialog';

export function CaptionDialog({ album, picture, onClose }: PictureDialogProps) {
  const wording = pictureWording[album.kind];
  const [text, setText] = useState(picture.caption ?? '');
  const [read, setRead] = useState(picture);
  const [problem, setProblem] = useState<string>();
  const [captionPicture, { isLoading }] = useCaptionPictureMutation();

  async function save(event: SyntheticEvent) {
    event.preventDefault();
    const caption = storableText(text);
    if (!caption && album.kind === 'panorama') return setProblem('Name is required');
    const { error } = await captionPicture({ album, picture: read, caption });
    if (!error) return onClose();
    setProblem(refusalMessage(error, 'It could not be saved. Please try again.'));
  }

  // Once the lister has been told, a second save replaces what the other person wrote.
  if (problem && read !== picture) setRead(picture);

  return (
    <Dialog
      open
      size="small"
      title={`${wording.editCaption} this ${album.kind}`}
      onClose={onClose}
      footer={
        <Button busy={isLoading} onClick={(event) => void save(event)}>
          Save
        </Button>
      }
    >
      {/* Not a form, because the dialog may open inside one. */}
      <TextField
        data-autofocus
        label={wording.caption}
        hint={wording.captionHint}
        maxLength={wording.longestCaption}
        error={problem}
        value={text}
        onKeyDown={(event) => event.key === 'Enter' && void save(event)}
        onChange={({ target }) => setText(target.value)}
      />
    </Dialog>
  );
}
