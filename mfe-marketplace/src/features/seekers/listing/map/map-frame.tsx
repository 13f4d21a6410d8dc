import { NeedsScript, Skeleton } from '@efie/shared-ui';
import { lazyPart } from '../../../../shared/lazy-part';
import { useNearViewport } from '../../../../shared/use-near-viewport';
import type { ListingMapProps } from './listing-map';
import styles from './location.module.css';

const placeholder = <Skeleton height="100%" />;

const ListingMap = lazyPart({
  load: () => import(/* webpackChunkName: 'map' */ './listing-map'),
  placeholder,
  failure: 'The map could not be loaded',
});

/** A map with one pin, which is fetched as it comes near the screen. */
export function MapFrame(props: ListingMapProps) {
  const { watch, isNear } = useNearViewport();
  return (
    <div ref={watch} className={styles.frame}>
      {isNear ? (
        <ListingMap {...props} />
      ) : (
        <>
          <NeedsScript what="The map" />
          {placeholder}
        </>
      )}
    </div>
  );
}
