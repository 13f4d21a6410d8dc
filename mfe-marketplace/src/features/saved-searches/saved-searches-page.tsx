import { withStore } from '../../with-store';
import { ListPage } from '../shortlist/list-page';
import { SavedSearchesList } from './saved-searches-list';

function SavedSearchesPage() {
  return (
    <ListPage
      title="Saved Searches"
      lead="New matches come to you in one email, at most once a day."
    >
      <SavedSearchesList />
    </ListPage>
  );
}

export default withStore(SavedSearchesPage);
