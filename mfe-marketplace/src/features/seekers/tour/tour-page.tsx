import { pageArguments, usePageTitle } from '@efie/contract';
import { useParams } from 'react-router-dom';
import { withStore } from '../../../with-store';
import { ListingNotFound } from '../listing/listing-not-found';
import { ListingSkeleton } from '../listing/listing-skeleton';
import { useTourPageQuery } from './get-tour-page';
import { TourDetails } from './tour-details';

function TourPage() {
  const tour = useTourPageQuery(
    pageArguments({ listing_id: 'path.id' }, useParams(), new URLSearchParams()),
  );
  const { currentData: page, refetch } = tour;
  usePageTitle(page?.title);

  if (page?.data) return <TourDetails key={page.data.id} tour={page.data} />;
  return tour.isFetching ? (
    <ListingSkeleton />
  ) : (
    <ListingNotFound onRetry={page ? undefined : refetch} />
  );
}

export default withStore(TourPage);
