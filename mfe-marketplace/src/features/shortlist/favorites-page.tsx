import { withStore } from '../../with-store';
import { FavoritesList } from './favorites-list';
import { ListPage } from './list-page';

function FavoritesPage() {
  return (
    <ListPage title="Your Favorite Properties" lead="Your shortlist, to compare and come back to.">
      <FavoritesList />
    </ListPage>
  );
}

export default withStore(FavoritesPage);
