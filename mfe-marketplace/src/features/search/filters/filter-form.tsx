import { ChoiceGroup } from '@efie/shared-ui';
import type { FormEvent, ReactNode } from 'react';
import { typeLabels } from '../search-query';
import type { SearchView } from '../search-view';
import { CitySelect } from './city-select';
import styles from './filter-form.module.css';
import { PriceFields } from './price-fields';

const types = [
  { value: '', label: 'All' },
  ...Object.entries(typeLabels).map(([value, label]) => ({ value, label })),
];

interface FilterFormProps extends SearchView {
  id?: string;
  onApplied?: () => void;
  children?: ReactNode;
}

/** A choice applies at once; typed text applies with the next choice, or on submitting. */
export function FilterForm({ id, onApplied, children, ...view }: FilterFormProps) {
  const { controls } = view;
  const type = types.find(({ value }) => value === controls.query.type?.toLowerCase());

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const refused = controls.apply();
    if (refused) event.currentTarget.querySelector<HTMLElement>(`[name=${refused}]`)?.focus();
    else onApplied?.();
  }

  return (
    <form id={id} noValidate onSubmit={submit} className={styles.form}>
      <ChoiceGroup
        label="Type"
        className={styles.types}
        options={types}
        value={type?.value ?? ''}
        onValueChange={(value) => controls.apply({ type: value })}
      />
      <CitySelect {...view} />
      <PriceFields controls={controls} />
      {children}
    </form>
  );
}
