import { Badge, IconButton, Picture } from '@efie/shared-ui';
import { ArrowLeft, ArrowRight, Pencil, Star, Trash2 } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './picture-grid.module.css';
import { picturePath, type PictureKind, type StoredPicture } from './picture-kinds';
import { nameOf, pictureWording } from './picture-wording';

interface PictureTileProps extends ComponentProps<'li'> {
  kind: PictureKind;
  picture: StoredPicture;
  place: number;
  isLast: boolean;
  onMove: (place: number) => void;
  onCaption: () => void;
  onRemove: () => void;
}

export function PictureTile(props: PictureTileProps) {
  const { kind, picture, place, isLast, onMove, onCaption, onRemove, ...native } = props;
  const wording = pictureWording[kind];
  const name = nameOf(kind, picture, place);
  const isFirst = place === 0;
  // Not `disabled`, which would drop the focus of a button that has just moved its picture.
  const moveUnless = (isThere: boolean, to: number) => ({
    'aria-disabled': isThere,
    onClick: () => !isThere && onMove(to),
  });

  return (
    <li {...native} className={styles.tile}>
      <Picture
        src={picturePath(kind, picture.smallPath)}
        alt=""
        ratio={kind === 'photo' ? undefined : '2 / 1'}
      />
      <div className={styles.corners}>
        <IconButton
          label={wording.makeFirst(name)}
          icon={Star}
          variant={isFirst ? 'primary' : 'secondary'}
          {...moveUnless(isFirst, 0)}
        />
        <IconButton label={`Remove ${name}`} icon={Trash2} variant="secondary" onClick={onRemove} />
      </div>
      <p className={styles.caption}>
        {isFirst && <Badge tone="accent">{wording.first}</Badge>}
        <span>{picture.caption ?? `Photo ${place + 1}`}</span>
      </p>
      <div className={styles.controls}>
        <IconButton
          label={`Move ${name} earlier`}
          icon={ArrowLeft}
          {...moveUnless(isFirst, place - 1)}
        />
        <IconButton label={`${wording.editCaption} ${name}`} icon={Pencil} onClick={onCaption} />
        <IconButton
          label={`Move ${name} later`}
          icon={ArrowRight}
          {...moveUnless(isLast, place + 1)}
        />
      </div>
    </li>
  );
}
