import { ui } from '@efie/shared-ui';
import type { SyntheticEvent } from 'react';
import { inCurrency } from '../../../../shared/currencies';
import type { ExchangeRate } from '../../../../shared/listing/types';
import { ListingGrid } from '../../cards/listing-grid';
import { withDistance } from '../distance/with-distance';
import type { SearchResults } from '../../../../shared/search/types';

interface ResultListProps {
  listings: SearchResults['listings'];
  /** Of the visitor's currency. */
  rate: ExchangeRate | null;
  /** Told which card has the pointer or the focus. */
  onPoint?: (listingId: number | undefined) => void;
}

export function ResultList({ listings, rate, onPoint }: ResultListProps) {
  function point({ currentTarget, target }: SyntheticEvent) {
    const cards = [...currentTarget.querySelectorAll('article')];
    onPoint?.(listings[cards.findIndex((card) => card.contains(target as Node))]?.id);
  }
  const leave = () => onPoint?.(undefined);

  return (
    <div onPointerOver={point} onFocus={point} onPointerLeave={leave} onBlur={leave}>
      <ListingGrid
        listings={listings.map(withDistance)}
        leadsPage
        noteFor={({ price }) =>
          rate && price !== null && <p className={ui.note}>About {inCurrency(price, rate)}</p>
        }
      />
    </div>
  );
}
