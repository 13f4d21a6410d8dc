import { locationOf } from '../../../../shared/listing-wording';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing, ListingPosition } from '../../../../shared/listing/types';
import { MapFrame } from './map-frame';

function precision({ isExact, digitalAddress }: ListingPosition) {
  if (!isExact) return 'The pin is approximate: the property is within about 650 metres of it.';
  return digitalAddress && `GhanaPost GPS address: ${digitalAddress}`;
}

export function Location({ listing }: { listing: Listing }) {
  const { position } = listing;
  if (!position) return null;

  return (
    <DetailSection title="Location" note={precision(position)}>
      <MapFrame position={position} label={locationOf(listing)} />
    </DetailSection>
  );
}
