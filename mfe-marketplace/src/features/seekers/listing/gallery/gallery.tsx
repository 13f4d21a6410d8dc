import { Button, Picture, pluralise, ProgressiveDialog, useHydrated } from '@efie/shared-ui';
import { Images } from 'lucide-react';
import { useId, useState } from 'react';
import type { ListingPhoto } from '../../../../shared/listing/types';
import styles from './gallery.module.css';
import { PhotoViewer } from './photo-viewer';

const mostTiles = 5;

export function Gallery({ photos, title }: { photos: ListingPhoto[]; title: string }) {
  // The viewer needs script, so until hydration every press opens a plain list of the photos.
  const listId = useId();
  const popoverTarget = useHydrated() ? undefined : listId;
  const [isListed, setListed] = useState(false);
  const [openedAt, setOpenedAt] = useState<number>();
  if (photos.length === 0) return <Picture src={null} alt={title} className={styles.picture} />;
  const tiles = photos.slice(0, mostTiles);

  return (
    <section aria-label="Property Gallery" data-tiles={tiles.length} className={styles.gallery}>
      {tiles.map(({ cardUrl, fullUrl, alt }, index) => (
        <button
          key={index}
          type="button"
          aria-label={`Open photo ${index + 1} of ${photos.length}: ${alt}`}
          className={styles.tile}
          popoverTarget={popoverTarget}
          onClick={() => setOpenedAt(index)}
        >
          <Picture
            src={cardUrl}
            wideSrc={index === 0 ? fullUrl : undefined}
            alt={alt}
            priority={index === 0}
            className={styles.picture}
          />
        </button>
      ))}
      {photos.length > 1 && (
        <Button
          variant="secondary"
          size="small"
          icon={Images}
          className={styles.all}
          popoverTarget={popoverTarget}
          onClick={() => setOpenedAt(0)}
        >
          View {pluralise(photos.length, 'photo')}
        </Button>
      )}
      <ProgressiveDialog
        id={listId}
        open={isListed}
        onOpen={() => setListed(true)}
        onClose={() => setListed(false)}
        title="Property Gallery"
        size="large"
      >
        <ul className={styles.list}>
          {photos.map(({ cardUrl, fullUrl, alt }, index) => (
            <li key={index}>
              <a href={fullUrl}>
                <Picture src={cardUrl} alt={alt} />
              </a>
            </li>
          ))}
        </ul>
      </ProgressiveDialog>
      {openedAt !== undefined && (
        <PhotoViewer photos={photos} start={openedAt} onClose={() => setOpenedAt(undefined)} />
      )}
    </section>
  );
}
