import { ChoiceGroup, QueryForm, ui } from '@efie/shared-ui';
import type { FormEvent, ReactNode } from 'react';
import { searchPath } from '../../../../shared/paths';
import { DistanceFields } from '../distance/distance-fields';
import { optionsFrom, typeLabels } from '../../../../shared/search/filter-labels';
import type { SearchView } from '../search-view';
import { AmenityFields } from './amenity-fields';
import { CitySelect } from './city-select';
import styles from './filter-form.module.css';
import { filtersLeftBy } from './land-fields';
import { PriceFields } from './price-fields';
import { PropertyFields } from './property-fields';
import { TermsFields } from './terms-fields';

const types = optionsFrom({ '': 'All', ...typeLabels });

interface FilterFormProps extends SearchView {
  id?: string;
  onApplied?: () => void;
  children?: ReactNode;
}

/** A choice applies at once; typed text applies with the next choice, or on submitting. */
export function FilterForm({ id, onApplied, children, ...view }: FilterFormProps) {
  const { controls } = view;
  const {
    search = '',
    sort = '',
    view: shown = '',
    agent = '',
    bounds = '',
    except = '',
  } = controls.speltOut;
  const type = types.find(({ value }) => value === controls.speltOut.type?.toLowerCase());

  function submit(event: FormEvent<HTMLFormElement>) {
    const refused = controls.apply();
    if (refused) event.currentTarget.querySelector<HTMLElement>(`[name=${refused}]`)?.focus();
    else onApplied?.();
  }

  return (
    <QueryForm
      id={id}
      action={searchPath()}
      keep={{ search, sort, view: shown, agent, bounds, except }}
      onSubmit={submit}
      className={ui.stack5}
    >
      <ChoiceGroup
        name="type"
        label="Type"
        className={styles.types}
        options={types}
        value={type?.value ?? ''}
        onValueChange={(value) =>
          controls.apply({ ...filtersLeftBy({ type: value }, controls.speltOut), type: value })
        }
      />
      <CitySelect {...view} />
      <PriceFields controls={controls} />
      <DistanceFields {...view} />
      <PropertyFields {...view} />
      <TermsFields {...view} />
      <AmenityFields {...view} />
      {children}
    </QueryForm>
  );
}
