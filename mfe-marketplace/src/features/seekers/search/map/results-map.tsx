import { Skeleton } from '@efie/shared-ui';
import { lazyPart } from '../../../../shared/lazy-part';
import type { SearchControls } from '../use-search-controls';
import styles from './results-map.module.css';

const SearchMap = lazyPart({
  load: () => import('../../map-search/search-map'),
  placeholder: <Skeleton height="100%" />,
  failure: 'The map could not be loaded',
});

interface ResultsMapProps {
  controls: SearchControls;
  highlightedId: number | undefined;
}

/** Gives the map its size. An area chosen on it takes the place of any other. */
export function ResultsMap({ controls, highlightedId }: ResultsMapProps) {
  return (
    <div className={styles.frame}>
      <SearchMap
        query={controls.filters}
        highlightedId={highlightedId}
        onSearchArea={(bounds) => controls.change({ bounds, location: '', near: '', radius: '' })}
      />
    </div>
  );
}
