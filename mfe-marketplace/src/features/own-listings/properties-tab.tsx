import { ButtonLink, ErrorState, Skeleton, TabHeading } from '@efie/shared-ui';
import { FileSpreadsheet, Plus } from 'lucide-react';
import { addListingPath, importPath } from '../../shared/paths';
import { withStore } from '../../with-store';
import { useOwnListingsQuery } from './get-own-listings';
import { ListingFilters } from './listing-filters';
import { ListingList } from './listing-list';
import styles from './own-listings.module.css';
import { useOwnSearch } from './use-own-search';

const waysToAdd = (
  <div className={styles.adding}>
    <ButtonLink to={addListingPath} icon={Plus} size="small">
      Add Property
    </ButtonLink>
    <ButtonLink to={importPath} icon={FileSpreadsheet} size="small" variant="secondary">
      Import or export
    </ButtonLink>
  </div>
);

function PropertiesTab() {
  const controls = useOwnSearch();
  const { search, show, page } = controls;
  const { data, currentData, isError, refetch } = useOwnListingsQuery({ search, show, page });
  const hasFailed = isError && !currentData;

  return (
    <div>
      <TabHeading title="My Listings" action={waysToAdd} />
      <div className={styles.stack}>
        <ListingFilters controls={controls} counts={data?.counts} />
        {hasFailed && (
          <ErrorState
            headingLevel={3}
            title="Failed to load properties. Please try again."
            message="Error loading properties. Please refresh the page."
            onRetry={refetch}
          />
        )}
        {!hasFailed &&
          (data ? (
            <ListingList found={data} controls={controls} isOutdated={!currentData} />
          ) : (
            <Skeleton height="28rem" />
          ))}
      </div>
    </div>
  );
}

export default withStore(PropertiesTab);
