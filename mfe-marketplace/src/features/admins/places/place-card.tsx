import { useHost } from '@efie/contract';
import { Button, pluralise, RecordAction, RecordCard } from '@efie/shared-ui';
import { Pencil, Trash2 } from 'lucide-react';
import { placeKinds } from './place-form';
import { useRemovePlaceMutation, type ManagedPlace } from './places-api';

export function PlaceCard({ place, onEdit }: { place: ManagedPlace; onEdit: () => void }) {
  const { id, kind, label, region, spellings, listingCount } = place;
  const { toast } = useHost();
  const [remove] = useRemovePlaceMutation();

  const facts = [
    kind === 'region' ? placeKinds.region : `${placeKinds[kind]} in ${region}`,
    pluralise(listingCount, 'listing'),
    spellings.length > 0 && `Also ${spellings.join(', ')}`,
  ];
  const actions = (
    <>
      <Button
        variant="secondary"
        size="small"
        icon={Pencil}
        aria-label={`Edit: ${label}`}
        onClick={onEdit}
      >
        Edit
      </Button>
      <RecordAction
        danger
        label="Remove"
        about={label}
        icon={Trash2}
        question="Remove this place?"
        act={() => remove({ place: id })}
        done="Place removed."
        toast={toast}
      >
        <p>
          <strong>{label}</strong> will no longer be suggested, and links to it will stop working.
        </p>
      </RecordAction>
    </>
  );

  return <RecordCard title={label} facts={facts} actions={actions} />;
}
