import { Button, Picture, pluralise, useMediaQuery } from '@efie/shared-ui';
import { Images } from 'lucide-react';
import { useState } from 'react';
import type { ListingPhoto } from '../../../../shared/listing/types';
import styles from './gallery.module.css';
import { PhotoViewer } from './photo-viewer';

const mostTiles = 5;

export function Gallery({ photos, title }: { photos: ListingPhoto[]; title: string }) {
  // A phone gets the card's copy, at a quarter of the weight. The page function has it preloaded.
  const isWide = useMediaQuery('(width >= 48rem)');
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
          onClick={() => setOpenedAt(index)}
        >
          <Picture
            src={index === 0 && isWide ? fullUrl : cardUrl}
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
          onClick={() => setOpenedAt(0)}
        >
          View {pluralise(photos.length, 'photo')}
        </Button>
      )}
      {openedAt !== undefined && (
        <PhotoViewer photos={photos} start={openedAt} onClose={() => setOpenedAt(undefined)} />
      )}
    </section>
  );
}
