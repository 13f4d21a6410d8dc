import { Container, PageHeader, ui } from '@efie/shared-ui';
import { withStore } from '../../../with-store';
import { listWording } from '../shortlist/list-wording';
import { Shortlist } from './shortlist';

function FavoritesPage() {
  return (
    <Container className={ui.page}>
      <PageHeader title="Your Favorite Properties" lead={listWording.favorites.lead} />
      <Shortlist list="favorites" headingLevel={2} />
    </Container>
  );
}

export default withStore(FavoritesPage);
