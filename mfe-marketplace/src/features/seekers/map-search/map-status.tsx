import { Alert, Button, Spinner } from '@efie/shared-ui';
import { countProperties } from '../../../shared/listing-wording';
import styles from './search-map.module.css';
import type { MapOverview } from './types';

interface MapStatusProps {
  isLoading: boolean;
  isEmpty: boolean;
  overview: MapOverview | undefined;
  /** Given when loading has failed. */
  onRetry: (() => unknown) | undefined;
}

export function MapStatus({ isLoading, isEmpty, overview, onRetry }: MapStatusProps) {
  if (onRetry) {
    const retry = <Button onClick={() => void onRetry()}>Try again</Button>;
    return (
      <Alert tone="error" action={retry} className={styles.failure}>
        The markers could not be loaded.
      </Alert>
    );
  }

  return (
    <div role="status" aria-busy={isLoading} className={styles.status}>
      {isLoading && <Spinner label="" size={20} />}
      {!isLoading && isEmpty && <p>No results in this part of the map.</p>}
      {!isLoading && overview && overview.unplaced > 0 && (
        <p>
          {overview.isEstimate && 'About '}
          {countProperties(overview.unplaced)} not on the map
        </p>
      )}
    </div>
  );
}
