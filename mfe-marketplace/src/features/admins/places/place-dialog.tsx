import { useHost } from '@efie/contract';
import { ChoiceGroup, FormDialog, TextArea, TextField } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { ParentFields } from './parent-fields';
import { placeFields, placeKinds, placeProblems, type PlaceValues } from './place-form';
import { useSavePlaceMutation, type ManagedPlace } from './places-api';

const kindOptions = Object.entries(placeKinds).map(([value, label]) => ({ value, label }));

const valuesOf = (place?: Partial<ManagedPlace>): PlaceValues => ({
  kind: place?.kind ?? 'neighbourhood',
  name: place?.name ?? '',
  regionId: String(place?.regionId ?? ''),
  cityId: String(place?.cityId ?? ''),
  spellings: place?.spellings?.join('\n') ?? '',
  position: place?.latitude ? `${place.latitude}, ${place.longitude}` : '',
});

export function PlaceDialog({
  place,
  onClose,
}: {
  place?: Partial<ManagedPlace>;
  onClose: () => void;
}) {
  const { toast } = useHost();
  const [save] = useSavePlaceMutation();
  const form = useCheckedForm(valuesOf(place), placeProblems);
  const { field, values } = form;

  return (
    <FormDialog
      title={place?.id ? `Edit ${place.name}` : 'Add a place'}
      confirm="Save place"
      onSubmit={form.handleSubmit((typed) =>
        save({ fields: { id: place?.id, ...placeFields(typed) } }),
      )}
      onDone={() => toast.success('Place saved.')}
      onClose={onClose}
    >
      {!place?.id && <ChoiceGroup label="Kind of place" options={kindOptions} {...field('kind')} />}
      <TextField label="Name" {...field('name')} />
      {values.kind !== 'region' && <ParentFields form={form} />}
      <TextArea
        label="Other spellings"
        optional
        rows={3}
        hint="One on each line. Searches and imports understand them all."
        {...field('spellings')}
      />
      <TextField
        label="Position"
        optional
        hint="The latitude and longitude of its centre, for the map and for searches nearby."
        {...field('position')}
      />
    </FormDialog>
  );
}
