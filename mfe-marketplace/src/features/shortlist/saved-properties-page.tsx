import { withStore } from '../../with-store';
import { ListPage } from './list-page';
import { SavedPropertiesList } from './saved-properties-list';

function SavedPropertiesPage() {
  return (
    <ListPage
      title="Saved Properties"
      lead="We tell you when one of these drops in price or leaves the market."
    >
      <SavedPropertiesList />
    </ListPage>
  );
}

export default withStore(SavedPropertiesPage);
