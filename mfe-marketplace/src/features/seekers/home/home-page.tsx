import { Container } from '@efie/shared-ui';
import { PropertiesError } from '../../../shared/properties-error';
import { withStore } from '../../../with-store';
import { Cities } from './cities';
import { FeaturedListings } from './featured-listings';
import { Features } from './features';
import { useHomePageQuery } from './get-home-page';
import { Hero } from './hero';
import styles from './home-page.module.css';
import { LatestListings } from './latest-listings';

function HomePage() {
  const { data: page, error, isFetching, refetch } = useHomePageQuery({});
  const content = page?.data;
  // When nothing is featured, the latest listings lead the page under their own name.
  const leadsWithLatest = content?.featured.length === 0 && content.latest.length > 0;

  return (
    <>
      <Hero />
      <Container className={styles.sections}>
        {error && !isFetching ? (
          <PropertiesError error={error} onRetry={refetch} />
        ) : leadsWithLatest ? (
          <LatestListings listings={content.latest} />
        ) : (
          <FeaturedListings listings={content?.featured} />
        )}
        {content && content.counts.listings > 0 && (
          <>
            <Features content={content} />
            <Cities cities={content.cities} neighbourhoods={content.neighbourhoods} />
            {!leadsWithLatest && <LatestListings listings={content.latest} />}
          </>
        )}
      </Container>
    </>
  );
}

export default withStore(HomePage);
