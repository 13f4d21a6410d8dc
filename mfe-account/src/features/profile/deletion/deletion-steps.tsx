import { Alert, ErrorState, Skeleton } from '@efie/shared-ui';
import styles from '../profile.module.css';
import { Consequences } from './consequences';
import { useDeletionPreviewQuery } from './deletion-api';
import { DeletionForm, type Leaver } from './deletion-form';

/** The form comes last, and only with the consequences, so that nobody agrees without them. */
export function DeletionSteps(leaver: Leaver) {
  const { data: preview, isFetching, refetch } = useDeletionPreviewQuery(undefined);

  if (isFetching) {
    return (
      <div role="status" aria-label="Checking your account">
        <Skeleton height={360} />
      </div>
    );
  }
  if (!preview)
    return <ErrorState headingLevel={3} title="Failed to load data" onRetry={refetch} />;
  if (preview.obstacle) return <Alert tone="warning">{preview.obstacle}</Alert>;
  return (
    <div className={styles.stack}>
      <Consequences {...preview} />
      <DeletionForm {...leaver} />
    </div>
  );
}
