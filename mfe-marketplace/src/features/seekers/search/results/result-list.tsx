import type { SyntheticEvent } from 'react';
import { ListingGrid } from '../../cards/listing-grid';
import { withDistance } from '../distance/with-distance';
import type { SearchResults } from '../../../../shared/search/types';

interface ResultListProps {
  listings: SearchResults['listings'];
  /** Told which card has the pointer or the focus. */
  onPoint?: (listingId: number | undefined) => void;
}

export function ResultList({ listings, onPoint }: ResultListProps) {
  function point({ currentTarget, target }: SyntheticEvent) {
    const cards = [...currentTarget.querySelectorAll('article')];
    onPoint?.(listings[cards.findIndex((card) => card.contains(target as Node))]?.id);
  }
  const leave = () => onPoint?.(undefined);

  return (
    <div onPointerOver={point} onFocus={point} onPointerLeave={leave} onBlur={leave}>
      <ListingGrid listings={listings.map(withDistance)} leadsPage />
    </div>
  );
}
