import { useHost } from '@efie/contract';
import { ChoiceGroup, FormDialog, TextArea, TextField } from '@efie/shared-ui';
import { useState } from 'react';
import { ParentFields } from './parent-fields';
import {
  placeFields,
  placeKinds,
  placeProblems,
  type PlaceKind,
  type PlaceValues,
} from './place-form';
import { useSavePlaceMutation, type ManagedPlace } from './places-api';

const kindOptions = Object.entries(placeKinds).map(([value, label]) => ({
  value: value as PlaceKind,
  label,
}));

const valuesOf = (place?: ManagedPlace): PlaceValues => ({
  kind: place?.kind ?? 'neighbourhood',
  name: place?.name ?? '',
  regionId: String(place?.regionId ?? ''),
  cityId: String(place?.cityId ?? ''),
  spellings: place?.spellings.join('\n') ?? '',
  position: place?.latitude ? `${place.latitude}, ${place.longitude}` : '',
});

export function PlaceDialog({ place, onClose }: { place?: ManagedPlace; onClose: () => void }) {
  const { toast } = useHost();
  const [save] = useSavePlaceMutation();
  const [values, setValues] = useState(valuesOf(place));
  const [hasTried, setTried] = useState(false);
  const problems = hasTried ? placeProblems(values) : {};

  const change = (changes: Partial<PlaceValues>) => setValues({ ...values, ...changes });
  const field = (name: 'name' | 'spellings' | 'position') => ({
    value: values[name],
    error: problems[name],
    onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
  });

  function submit() {
    setTried(true);
    if (Object.keys(placeProblems(values)).length > 0) return undefined;
    return save({ id: place?.id, ...placeFields(values) });
  }

  return (
    <FormDialog
      title={place ? `Edit ${place.name}` : 'Add a place'}
      confirm="Save place"
      onSubmit={submit}
      onDone={() => toast.success('Place saved.')}
      onClose={onClose}
    >
      {!place && (
        <ChoiceGroup
          label="Kind of place"
          options={kindOptions}
          value={values.kind}
          onValueChange={(kind) => change({ kind })}
        />
      )}
      <TextField label="Name" {...field('name')} />
      {values.kind !== 'region' && (
        <ParentFields values={values} problems={problems} onChange={change} />
      )}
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
