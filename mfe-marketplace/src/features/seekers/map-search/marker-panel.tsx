import { Alert, Button, IconButton, Skeleton, ui } from '@efie/shared-ui';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import { countMatches } from '../../../shared/listing-wording';
import type { SearchQuery } from '../../../shared/search/search-query';
import { useMarkerListingsQuery } from './map-api';
import { boundsAround } from './map-area';
import styles from './marker-panel.module.css';
import { SmallCard } from './small-card';
import type { MapMarker } from './types';

interface MarkerPanelProps {
  marker: MapMarker;
  page: number;
  filters: SearchQuery;
  takesFocus: boolean;
  onTurn: (page: number) => void;
  onClose: () => void;
}

/** The listings at one marker, a page at a time. */
export function MarkerPanel({
  marker,
  page,
  filters,
  takesFocus,
  onTurn,
  onClose,
}: MarkerPanelProps) {
  const { data, currentData, isError, refetch } = useMarkerListingsQuery({
    filters: { ...filters, bounds: boundsAround(marker.area), page: String(page) },
  });
  const pageCount = data?.data.pageCount ?? 1;
  const titleId = useId();
  const panel = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (takesFocus) panel.current?.focus();
  }, [takesFocus]);
  // The buttons wrap round, because one that became disabled would drop the focus.
  const turn = (by: number) => onTurn(((page - 1 + by + pageCount) % pageCount) + 1);

  return (
    <dialog
      ref={panel}
      open
      tabIndex={-1}
      aria-labelledby={titleId}
      className={styles.panel}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className={styles.bar}>
        <p id={titleId}>{countMatches(data?.data.total ?? marker.count)} here</p>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </div>
      <div key={page} className={styles.body}>
        {currentData ? (
          <ul className={ui.stack4}>
            {currentData.data.listings.map((listing) => (
              <SmallCard key={listing.id} listing={listing} />
            ))}
          </ul>
        ) : isError ? (
          <Alert tone="error" action={<Button onClick={() => void refetch()}>Try again</Button>}>
            The properties here could not be loaded.
          </Alert>
        ) : (
          <Skeleton height={80} />
        )}
      </div>
      {pageCount > 1 && (
        <div className={styles.bar}>
          <p role="status">
            Page {page} of {pageCount}
          </p>
          <IconButton label="Previous page" icon={ChevronLeft} onClick={() => turn(-1)} />
          <IconButton label="Next page" icon={ChevronRight} onClick={() => turn(1)} />
        </div>
      )}
    </dialog>
  );
}
