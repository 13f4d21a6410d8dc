import { ButtonLink, Skeleton, TabHeading, ui } from '@efie/shared-ui';
import { Camera, FileSpreadsheet, Plus } from 'lucide-react';
import { addListingPath, importPath, needsPhotosPath } from '../../../shared/paths';
import { withStore } from '../../../with-store';
import { ShortlistError } from '../../../shared/list-error';
import { useOwnListingsQuery } from './get-own-listings';
import { ListingFilters } from './listing-filters';
import { ListingList } from './listing-list';
import { useOwnSearch } from './use-own-search';

const waysToAdd = (
  <div className={ui.row2}>
    <ButtonLink to={addListingPath} icon={Plus} size="small">
      Add Property
    </ButtonLink>
    <ButtonLink to={importPath} icon={FileSpreadsheet} size="small" variant="secondary">
      Import or export
    </ButtonLink>
    <ButtonLink to={needsPhotosPath} icon={Camera} size="small" variant="secondary">
      Needs photos
    </ButtonLink>
  </div>
);

function PropertiesTab() {
  const controls = useOwnSearch();
  const { search, show, page, agent } = controls;
  const { data, currentData, isError, refetch } = useOwnListingsQuery({
    search,
    show,
    page,
    agent,
  });
  const hasFailed = isError && !currentData;

  return (
    <div>
      <TabHeading title="My Listings" action={waysToAdd} />
      <div className={ui.stack3}>
        <ListingFilters controls={controls} counts={data?.counts} />
        {hasFailed && <ShortlistError headingLevel={3} onRetry={refetch} />}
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
