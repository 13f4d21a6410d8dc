import { Button, RecordFilters, RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { MapPin, Plus } from 'lucide-react';
import { useState } from 'react';
import { withStore } from '../../../with-store';
import { PlaceCard } from './place-card';
import { PlaceDialog } from './place-dialog';
import { useAdminPlacesQuery, type ManagedPlace } from './places-api';
import { UnknownPlaces } from './unknown-places';

const views = { all: 'All', neighbourhood: 'Neighbourhoods', city: 'Cities', region: 'Regions' };
const empty = { icon: MapPin, title: 'No places here', text: 'Add one, so listers can choose it.' };

function PlacesTab() {
  const address = useListAddress(views);
  const result = useAdminPlacesQuery(address.query);
  const [editing, setEditing] = useState<{ place?: Partial<ManagedPlace> }>();

  return (
    <>
      <TabHeading
        title="Places"
        lead="What listers choose from, and how people spell each place."
        action={
          <Button icon={Plus} onClick={() => setEditing({})}>
            Add a place
          </Button>
        }
      />
      <UnknownPlaces onAdopt={(place) => setEditing({ place })} />
      <RecordFilters address={address} searchLabel="Search by name or spelling" />
      <RecordList address={address} result={result} noun="place" empty={empty}>
        {(place) => <PlaceCard key={place.id} place={place} onEdit={() => setEditing({ place })} />}
      </RecordList>
      {editing && <PlaceDialog place={editing.place} onClose={() => setEditing(undefined)} />}
    </>
  );
}

export default withStore(PlacesTab);
