import { pageArguments, pageQuery, usePageTitle } from '@efie/contract';
import { ButtonLink, Container, EmptyState, ErrorState, Skeleton } from '@efie/shared-ui';
import { MapPinOff } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { api } from '../../../api';
import { searchPath } from '../../../shared/paths';
import { withStore } from '../../../with-store';
import { AreaDetails } from './area-details';
import styles from './area.module.css';

const { useAreaPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    areaPage: build.query({ query: pageQuery('area_page'), providesTags: ['Listings'] }),
  }),
});

function AreaPage() {
  const values = pageArguments({ area: 'path.slug' }, useParams(), new URLSearchParams());
  const { currentData: page, isFetching, refetch } = useAreaPageQuery(values);
  usePageTitle(page?.title);
  if (page?.data) return <AreaDetails key={page.data.slug} area={page.data} />;

  return (
    <Container className={styles.page}>
      {isFetching ? (
        <Skeleton height={560} />
      ) : page ? (
        <EmptyState
          headingLevel={1}
          icon={MapPinOff}
          title={page.title}
          text="A place has prices to show once something there is on the market."
          action={<ButtonLink to={searchPath()}>Search all properties</ButtonLink>}
        />
      ) : (
        <ErrorState headingLevel={1} title="The prices could not be loaded" onRetry={refetch} />
      )}
    </Container>
  );
}

export default withStore(AreaPage);
