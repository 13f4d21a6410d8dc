import { useHost } from '@efie/contract';
import { RecordAction } from '@efie/shared-ui';
import { Star, StarOff } from 'lucide-react';
import { useFeatureListingMutation, type ModeratedListing } from './listings-api';

export function FeatureAction({ listing }: { listing: ModeratedListing }) {
  const { id, title, isFeatured, status, moderation } = listing;
  const { toast } = useHost();
  const [feature] = useFeatureListingMutation();
  const isInSearch = !moderation && (status === 'Available' || status === 'Under Offer');
  if (!isFeatured && !isInSearch) return null;

  return (
    <RecordAction
      label={isFeatured ? 'Stop featuring' : 'Feature'}
      about={title}
      icon={isFeatured ? StarOff : Star}
      act={() => feature({ listing_id: id, featured: !isFeatured })}
      done={isFeatured ? 'No longer featured.' : 'Featured.'}
      toast={toast}
    />
  );
}
