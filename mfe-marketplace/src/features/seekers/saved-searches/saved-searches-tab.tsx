import { TabHeading } from '@efie/shared-ui';
import { withStore } from '../../../with-store';
import { SavedSearchesList } from './saved-searches-list';

function SavedSearchesTab() {
  return (
    <>
      <TabHeading
        title="Saved Searches"
        lead="New matches come to you in one email, at most once a day."
      />
      <SavedSearchesList />
    </>
  );
}

export default withStore(SavedSearchesTab);
