import { Badge, formatDate, formatMoney, formatPrice, Table, ui } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeFee } from '../../../../shared/costs/cost-facts';
import { cashToMoveInOf } from '../../../../shared/costs/move-in';
import { formatDuration } from '../../../../shared/duration';
import { withPeriod } from '../../../../shared/listing-wording';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing, Offer } from '../../../../shared/listing/types';
import { listingPath } from '../../../../shared/paths';
import { DisputeButton } from './dispute-button';

interface Line {
  label: string;
  of: (offer: Offer) => ReactNode;
  isOfRent?: true;
}

const lines: Line[] = [
  {
    label: 'Price',
    of: (offer) => (
      <strong>
        {offer.price === null ? formatPrice(null) : withPeriod(formatMoney(offer.price), offer)}
      </strong>
    ),
  },
  {
    label: 'Advance',
    isOfRent: true,
    of: ({ terms: { advanceMonths: months } }) => (months === null ? null : formatDuration(months)),
  },
  { label: 'Commission', of: (offer) => describeFee('commission', offer) },
  {
    label: 'Viewing fee',
    of: ({ terms: { viewingFee } }) => (viewingFee === null ? null : formatMoney(viewingFee)),
  },
  { label: 'Cash to move in', isOfRent: true, of: cashToMoveInOf },
  {
    label: 'Verified agent',
    of: ({ hasVerifiedAgent }) =>
      hasVerifiedAgent ? <Badge tone="success">Verified</Badge> : 'No',
  },
  {
    label: 'Last confirmed',
    of: ({ confirmedAt }) => confirmedAt && formatDate(confirmedAt, { month: 'short' }),
  },
];

/** What each lister asks for the same property, side by side. */
export function Offers({ listing: { id, listingType, allOffers } }: { listing: Listing }) {
  if (allOffers.length === 0) return null;

  const columns = allOffers.map((offer, index) => {
    const name = offer.lister ?? `Offer ${index + 1}`;
    return {
      header:
        offer.id === id ? (
          <>
            {name} <span className={ui.note}>(this listing)</span>
          </>
        ) : (
          <Link to={listingPath(offer.id)}>{name}</Link>
        ),
      cell: (line: Line) => line.of(offer) ?? 'Not stated',
    };
  });

  return (
    <DetailSection
      id="offers"
      title="Offers for this property"
      note="These listings have the same photos and facts. Open one to contact its lister."
    >
      <Table
        caption="What each lister asks"
        hideCaption
        columns={[{ header: 'Lister', cell: (line: Line) => line.label }, ...columns]}
        rows={lines.filter(({ isOfRent }) => !isOfRent || listingType !== 'For Sale')}
        rowKey={({ label }) => label}
      />
      <DisputeButton listingId={id} />
    </DetailSection>
  );
}
