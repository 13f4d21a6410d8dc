import { Button, Disclosure, pluralise, RecordCard, Records } from '@efie/shared-ui';
import { Plus } from 'lucide-react';
import { useUnknownPlacesQuery, type UnknownPlace } from './places-api';

/** The names that listers have given in their own words. Adopting one files their listings under it. */
export function UnknownPlaces({ onAdopt }: { onAdopt: (place: UnknownPlace) => void }) {
  const { data: places = [] } = useUnknownPlacesQuery(undefined);
  if (places.length === 0) return null;

  return (
    <Disclosure summary={`Named by listers, and not on the list (${places.length})`}>
      <Records>
        {places.map((place) => (
          <RecordCard
            key={`${place.name} ${place.cityId} ${place.regionId}`}
            title={place.name}
            facts={[place.town, pluralise(place.listingCount, 'listing')]}
            actions={
              <Button
                variant="secondary"
                size="small"
                icon={Plus}
                aria-label={`Adopt: ${place.name}`}
                onClick={() => onAdopt(place)}
              >
                Adopt
              </Button>
            }
          />
        ))}
      </Records>
    </Disclosure>
  );
}
