import { Bookmark } from 'lucide-react';
import { listToasts } from './lists';
import { Shortlist } from './shortlist';

const empty = {
  icon: Bookmark,
  title: 'No saved properties found.',
  text: 'Browse properties to save your favorites!',
};

export function SavedPropertiesList() {
  const { failed } = listToasts.saved_properties;
  return <Shortlist list="saved_properties" empty={empty} removalFailed={failed} />;
}
