import { ButtonLink, EmptyState, ErrorState, pluralise, Skeleton } from '@efie/shared-ui';
import { BellPlus } from 'lucide-react';
import { searchPath } from '../../../shared/paths';
import { useSavedSearchesQuery } from './saved-searches-api';
import { SavedSearchCard } from './saved-search-card';
import styles from './saved-searches.module.css';

export function SavedSearchesList() {
  const { data: searches, isError, refetch } = useSavedSearchesQuery(undefined);

  if (!searches && isError) {
    return (
      <ErrorState headingLevel={3} title="Failed to load your saved searches" onRetry={refetch} />
    );
  }
  if (!searches) {
    return (
      <div aria-busy className={styles.grid}>
        <Skeleton height={208} />
        <Skeleton height={208} />
      </div>
    );
  }
  if (searches.length === 0) {
    return (
      <EmptyState
        icon={BellPlus}
        headingLevel={3}
        title="No saved searches yet"
        text="Search for what you want, then choose Save search to hear of new matches."
        action={<ButtonLink to={searchPath()}>Search properties</ButtonLink>}
      />
    );
  }
  return (
    <>
      <p className={styles.count}>{pluralise(searches.length, 'search', 'searches')}</p>
      <ul className={styles.grid}>
        {searches.map((search) => (
          <li key={search.id}>
            <SavedSearchCard search={search} />
          </li>
        ))}
      </ul>
    </>
  );
}
