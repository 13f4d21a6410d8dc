import { Heart } from 'lucide-react';
import { Shortlist } from './shortlist';

const empty = {
  icon: Heart,
  title: 'No saved properties found',
  text: 'Tap the heart on a property to keep it on your shortlist.',
};

export function FavoritesList() {
  return <Shortlist list="favorites" empty={empty} removalFailed="Failed to remove favorite" />;
}
