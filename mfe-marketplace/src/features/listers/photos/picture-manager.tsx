import { Alert, Pending, pluralise } from '@efie/shared-ui';
import { useState } from 'react';
import { usePicturesQuery } from './get-pictures';
import { PictureGrid } from './picture-grid';
import styles from './picture-grid.module.css';
import { pictureKinds, type PictureKind } from './picture-kinds';
import { PicturePicker } from './picture-picker';
import { pictureWording } from './picture-wording';
import { UploadList } from './uploads/upload-list';
import { useUploads } from './uploads/use-uploads';

interface PictureManagerProps {
  listingId: number;
  kind?: PictureKind;
}

/** Adds, arranges, describes and removes a listing's pictures. Each change is stored at once. */
export function PictureManager({ listingId, kind = 'photo' }: PictureManagerProps) {
  const album = { listingId, kind };
  const query = usePicturesQuery(album, { refetchOnMountOrArgChange: true });
  const { uploads: all, add } = useUploads();
  const [leftOut, setLeftOut] = useState(0);
  const pictures = query.currentData;
  const uploads = all.filter((upload) => upload.listingId === listingId && upload.kind === kind);
  const { most } = pictureKinds[kind];
  const wording = pictureWording[kind];

  function pick(files: File[]) {
    const coming = uploads.filter(({ failure }) => !failure).length;
    const taken = files.slice(0, Math.max(most - (pictures?.length ?? 0) - coming, 0));
    setLeftOut(files.length - taken.length);
    add(album, taken);
  }

  return (
    <div className={styles.manager}>
      <PicturePicker label={wording.add} hint={wording.hint} onPick={pick} />
      {leftOut > 0 && (
        <Alert tone="warning">
          A listing holds at most {pluralise(most, kind)}, so the last {pluralise(leftOut, 'file')}{' '}
          that you chose {leftOut === 1 ? 'was' : 'were'} left out.
        </Alert>
      )}
      <UploadList uploads={uploads} />
      {pictures && pictures.length > 0 && <PictureGrid album={album} pictures={pictures} />}
      {!pictures && (
        <Pending query={query} height={120} title={`The ${kind}s could not be loaded`} />
      )}
    </div>
  );
}
