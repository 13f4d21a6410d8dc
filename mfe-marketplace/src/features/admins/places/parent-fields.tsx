import { Pending, SelectField } from '@efie/shared-ui';
import type { useCheckedForm } from '@efie/shared-ui/form';
import type { PlaceKind, PlaceValues } from './place-form';
import { useParentPlacesQuery } from './places-api';

export function ParentFields({ form }: { form: ReturnType<typeof useCheckedForm<PlaceValues>> }) {
  const { data: parents, ...query } = useParentPlacesQuery(undefined);
  if (!parents) {
    return <Pending query={query} height="9rem" />;
  }

  const optionsOf = (wanted: PlaceKind) => [
    { value: '', label: `Choose a ${wanted}` },
    ...parents
      .filter(({ kind }) => kind === wanted)
      .map(({ id, name, region_id }, _index, all) => {
        const isShared = all.some((other) => other.name === name && other.id !== id);
        const region = isShared && parents.find((other) => other.id === region_id);
        return { value: id, label: region ? `${name}, ${region.name}` : name };
      }),
  ];
  function followCity() {
    const city = parents?.find(({ id }) => String(id) === form.getValues('cityId'));
    form.setValue('regionId', String(city?.region_id ?? ''), { shouldValidate: true });
  }

  return (
    <>
      {form.values.kind === 'neighbourhood' && (
        <SelectField
          label="City"
          options={optionsOf('city')}
          {...form.field('cityId', followCity)}
        />
      )}
      <SelectField label="Region" options={optionsOf('region')} {...form.field('regionId')} />
    </>
  );
}
