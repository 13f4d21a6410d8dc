import { useHost } from '@efie/contract';
import { Breadcrumbs, ButtonLink, Container, PageHeader, Pending, ui } from '@efie/shared-ui';
import styles from '../../shared/page.module.css';
import { withStore } from '../../with-store';
import { aboutApi } from './about-api';
import { AboutSections } from './about-sections';

function AboutPage() {
  const { config, link } = useHost();
  const { data: page, ...query } = aboutApi.useAboutPageQuery({});
  const search = link('marketplace.search@1', {});

  return (
    <Container className={ui.page}>
      <Breadcrumbs
        className={styles.breadcrumbs}
        items={[{ label: 'Home', to: '/' }, { label: 'About Us' }]}
      />
      <PageHeader
        title={`About ${config.siteName}`}
        lead="Homes and land across Ghana, and what they will really cost."
        actions={search && <ButtonLink to={search}>Browse Properties</ButtonLink>}
      />
      {page && <AboutSections {...page.data} />}
      {!page && <Pending query={query} height="30rem" headingLevel={2} />}
    </Container>
  );
}

export default withStore(AboutPage);
