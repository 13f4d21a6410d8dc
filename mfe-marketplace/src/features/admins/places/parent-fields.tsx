import { ErrorState, SelectField, Skeleton } from '@efie/shared-ui';
import type { placeProblems, PlaceKind, PlaceValues } from './place-form';
import { useParentPlacesQuery } from './places-api';

interface ParentFieldsProps {
  values: PlaceValues;
  problems: ReturnType<typeof placeProblems>;
  onChange: (changes: Partial<PlaceValues>) => void;
}

export function ParentFields({ values, problems, onChange }: ParentFieldsProps) {
  const { data: parents, isError, refetch } = useParentPlacesQuery(undefined);
  if (!parents) {
    return isError ? <ErrorState headingLevel={3} onRetry={refetch} /> : <Skeleton height="9rem" />;
  }

  const optionsOf = (wanted: PlaceKind) => [
    { value: '', label: `Choose a ${wanted}` },
    ...parents
      .filter(({ kind }) => kind === wanted)
      .map(({ id, name }) => ({ value: id, label: name })),
  ];
  const regionOf = (cityId: string) =>
    String(parents.find(({ id }) => String(id) === cityId)?.region_id ?? '');

  return (
    <>
      {values.kind === 'neighbourhood' && (
        <SelectField
          label="City"
          options={optionsOf('city')}
          value={values.cityId}
          error={problems.cityId}
          onChange={({ target }) =>
            onChange({ cityId: target.value, regionId: regionOf(target.value) })
          }
        />
      )}
      <SelectField
        label="Region"
        options={optionsOf('region')}
        value={values.regionId}
        error={problems.regionId}
        onChange={({ target }) => onChange({ regionId: target.value })}
      />
    </>
  );
}
