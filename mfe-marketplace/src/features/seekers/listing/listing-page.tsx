import { pageArguments, usePageTitle } from '@efie/contract';
import { useParams } from 'react-router-dom';
import { withStore } from '../../../with-store';
import { useListingPageQuery } from '../../../shared/listing/get-listing-page';
import { ListingDetails } from './listing-details';
import { ListingNotFound } from './listing-not-found';
import { ListingSkeleton } from './listing-skeleton';

function ListingPage() {
  const values = pageArguments({ listing_id: 'path.id' }, useParams(), new URLSearchParams());
  const { currentData: page, isFetching, refetch } = useListingPageQuery(values);
  usePageTitle(page?.title);

  if (page?.data) return <ListingDetails key={page.data.id} listing={page.data} />;
  if (isFetching) return <ListingSkeleton />;
  return <ListingNotFound onRetry={page ? undefined : refetch} />;
}

export default withStore(ListingPage);
