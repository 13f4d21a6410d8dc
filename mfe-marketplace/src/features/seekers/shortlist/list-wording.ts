import { Bookmark, Heart } from 'lucide-react';
import { listToasts } from './lists';

export const listWording = {
  favorites: {
    title: 'Favorites',
    lead: 'Your shortlist, ready to compare.',
    icon: Heart,
    empty: {
      title: 'No saved properties found',
      text: 'Tap the heart on a property to keep it on your shortlist.',
    },
    removalFailed: 'Failed to remove favorite',
  },
  saved_properties: {
    title: 'Saved Properties',
    lead: 'We tell you when one of these drops in price or leaves the market.',
    icon: Bookmark,
    empty: {
      title: 'No saved properties found.',
      text: 'Browse properties to save your favorites!',
    },
    removalFailed: listToasts.saved_properties.failed,
  },
};
