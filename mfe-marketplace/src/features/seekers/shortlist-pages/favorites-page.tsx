import { Container, PageHeader } from '@efie/shared-ui';
import { withStore } from '../../../with-store';
import { listWording } from '../shortlist/list-wording';
import { Shortlist } from './shortlist';
import styles from './shortlist.module.css';

function FavoritesPage() {
  return (
    <Container className={styles.page}>
      <PageHeader title="Your Favorite Properties" lead={listWording.favorites.lead} />
      <Shortlist list="favorites" headingLevel={2} />
    </Container>
  );
}

export default withStore(FavoritesPage);
