import { Chip, RecordFilters, RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { useNavigate } from 'react-router-dom';
import { withStore } from '../../../with-store';
import { FeaturedPrice } from '../settings/featured-price';
import styles from '../settings/settings.module.css';
import { HideOrRestore } from './decision-action';
import { FeatureAction } from './feature-action';
import { useAdminListingsQuery } from './listings-api';
import { ModeratedCard } from './moderated-card';

const views = { all: 'All', featured: 'Featured', hidden: 'Hidden' };
const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

const empty = {
  title: 'No listings here',
  text: 'Published listings are under All, where you can feature or hide them.',
};

function ListingsTab() {
  const address = useListAddress(views);
  const navigate = useNavigate();
  const lister = address.parameters.get('lister')?.match(uuid)?.[0];
  const result = useAdminListingsQuery({ ...address.query, lister });

  return (
    <>
      <TabHeading
        title="Listings"
        lead="Feature or hide a listing. The home page shows three: paid placements first, then your newest."
      />
      <div className={styles.setting}>
        <FeaturedPrice />
      </div>
      <RecordFilters address={address} searchLabel="Search by title or reference">
        {lister && (
          <Chip onRemove={() => void navigate(address.addressWith('lister'))}>
            By {result.currentData?.items[0]?.listerName ?? 'one lister'}
          </Chip>
        )}
      </RecordFilters>
      <RecordList address={address} result={result} noun="listing" empty={empty}>
        {(listing) => (
          <ModeratedCard
            key={listing.id}
            listing={listing}
            actions={
              <>
                <FeatureAction listing={listing} />
                <HideOrRestore listing={listing} />
              </>
            }
          />
        )}
      </RecordList>
    </>
  );
}

export default withStore(ListingsTab);
