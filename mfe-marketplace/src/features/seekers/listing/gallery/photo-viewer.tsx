import { Dialog, IconButton, Picture } from '@efie/shared-ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ListingPhoto } from '../../../../shared/listing/types';
import styles from './photo-viewer.module.css';
import { useSlides } from './use-slides';

interface PhotoViewerProps {
  photos: ListingPhoto[];
  start: number;
  onClose: () => void;
}

export function PhotoViewer({ photos, start, onClose }: PhotoViewerProps) {
  const { index, trackRef, onScroll, onKeyDown, step } = useSlides(photos.length, start);
  const hasOthers = photos.length > 1;

  const controls = (
    <div className={styles.controls}>
      {hasOthers && (
        <IconButton
          label="Previous photo"
          icon={ChevronLeft}
          variant="secondary"
          onClick={() => step(-1)}
        />
      )}
      <p role="status" className={styles.caption}>
        <strong>
          {index + 1} of {photos.length}
        </strong>{' '}
        <span>{photos[index]?.alt}</span>
      </p>
      {hasOthers && (
        <IconButton
          label="Next photo"
          icon={ChevronRight}
          variant="secondary"
          onClick={() => step(1)}
        />
      )}
    </div>
  );

  return (
    // Listens outside the dialog, so that the arrow keys work from its close button too.
    <div onKeyDown={onKeyDown} className={styles.viewer}>
      <Dialog open onClose={onClose} title="Property Gallery" size="full" footer={controls}>
        <div
          ref={trackRef}
          role="group"
          aria-label="Photos"
          tabIndex={0}
          data-autofocus
          onScroll={onScroll}
          className={styles.track}
        >
          {photos.map(({ fullUrl, alt }, position) => (
            <div key={position} aria-hidden={position !== index} className={styles.slide}>
              {/* Only the neighbours are fetched ahead, to spare a data bundle. */}
              {Math.abs(position - index) <= 1 && (
                <Picture src={fullUrl} alt={alt} priority className={styles.picture} />
              )}
            </div>
          ))}
        </div>
      </Dialog>
    </div>
  );
}
