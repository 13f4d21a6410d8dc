import { useAuth } from '@efie/contract';
import {
  Breadcrumbs,
  Container,
  ErrorState,
  PageHeader,
  pluralise,
  Skeleton,
} from '@efie/shared-ui';
import { importPath } from '../../../../shared/paths';
import { withStore } from '../../../../with-store';
import styles from '../import.module.css';
import { ByReference } from './by-reference';
import { useListingsToPhotographQuery, usePhotographedIdsQuery } from './get-photo-queue';
import { PhotoQueue } from './photo-queue';

const worthPhotographing = ['Draft', 'Available', 'Under Offer'];
const afresh = { refetchOnMountOrArgChange: true };

function NeedsPhotosPage() {
  const ownerId = useAuth().user?.id ?? '';
  const own = useListingsToPhotographQuery(ownerId, afresh);
  const covers = usePhotographedIdsQuery(ownerId, afresh);
  const listings = covers.data && !own.isFetching ? own.data : undefined;
  const photographed = new Set(covers.data);
  const waiting = (listings ?? []).filter(
    ({ id, status }) => !photographed.has(id) && worthPhotographing.includes(status),
  );

  return (
    <Container className={styles.page}>
      <Breadcrumbs
        items={[{ label: 'Import and export', to: importPath }, { label: 'Needs photos' }]}
      />
      <PageHeader
        title="Needs photos"
        lead={
          waiting.length > 0 &&
          `${pluralise(waiting.length, 'listing has', 'listings have')} no photo yet.`
        }
      />
      {listings ? (
        <div className={styles.stack}>
          <PhotoQueue listings={listings} waiting={waiting} />
          {listings.some(({ reference }) => reference) && (
            <ByReference listings={listings} photographed={photographed} />
          )}
        </div>
      ) : own.isError || covers.isError ? (
        <ErrorState
          title="Your listings could not be loaded"
          onRetry={() => Promise.all([own.refetch(), covers.refetch()])}
        />
      ) : (
        <Skeleton height={360} />
      )}
    </Container>
  );
}

export default withStore(NeedsPhotosPage);
