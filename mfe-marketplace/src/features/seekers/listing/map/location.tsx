import { NeedsScript, Skeleton } from '@efie/shared-ui';
import { lazyPart } from '../../../../shared/lazy-part';
import { locationOf } from '../../../../shared/listing-wording';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing, ListingPosition } from '../../../../shared/listing/types';
import { useNearViewport } from '../../../../shared/use-near-viewport';
import styles from './location.module.css';

const placeholder = <Skeleton height="100%" />;

const ListingMap = lazyPart({
  load: () => import(/* webpackChunkName: 'map' */ './listing-map'),
  placeholder,
  failure: 'The map could not be loaded',
});

function precision({ isExact, digitalAddress }: ListingPosition) {
  if (!isExact) return 'The pin is approximate: the property is within about 650 metres of it.';
  return digitalAddress && `GhanaPost GPS address: ${digitalAddress}`;
}

export function Location({ listing }: { listing: Listing }) {
  const { watch, isNear } = useNearViewport();
  const { position } = listing;
  if (!position) return null;

  return (
    <DetailSection title="Location" note={precision(position)}>
      <div ref={watch} className={styles.frame}>
        {isNear ? (
          <ListingMap position={position} label={locationOf(listing)} />
        ) : (
          <>
            <NeedsScript what="The map" />
            {placeholder}
          </>
        )}
      </div>
    </DetailSection>
  );
}
