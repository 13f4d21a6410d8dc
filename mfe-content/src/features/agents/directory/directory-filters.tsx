import { QueryForm, SearchBox, SelectField } from '@efie/shared-ui';
import type { ChangeEvent } from 'react';
import type { DirectoryFilters } from '../agents-api';
import type { Directory } from '../types';
import styles from './directory.module.css';
import type { DirectoryAddress } from './use-directory-address';

const sorts = [
  { value: '', label: 'Sort By' },
  { value: 'rating', label: 'Top Rated' },
  { value: 'experience', label: 'Most Experience' },
  { value: 'name', label: 'Name A-Z' },
];

/** A shared address may name a tag that no agent has any longer, and the control must show it. */
function tagOptions(all: string, chosen: string, tags: string[] = []) {
  const offered = !chosen || tags.includes(chosen) ? tags : [chosen, ...tags];
  return [{ value: '', label: all }, ...offered.map((tag) => ({ value: tag, label: tag }))];
}

export function Filters({
  address,
  directory,
}: {
  address: DirectoryAddress;
  directory?: Directory;
}) {
  const { typed, setFilters } = address;
  const field = (name: keyof DirectoryFilters) => ({
    name,
    hideLabel: true,
    value: typed[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setFilters({ [name]: target.value }),
  });

  return (
    <QueryForm
      action="/agents"
      submitLabel="Search"
      role="search"
      aria-label="Agents"
      className={styles.filters}
    >
      <SearchBox
        label="Search agents"
        placeholder="Search agents..."
        maxLength={200}
        onClear={() => setFilters({ search: '' })}
        {...field('search')}
      />
      <SelectField
        label="Expertise"
        options={tagOptions('All Expertise', typed.expertise, directory?.expertise)}
        {...field('expertise')}
      />
      <SelectField
        label="Location"
        options={tagOptions('All Locations', typed.location, directory?.locations)}
        {...field('location')}
      />
      <SelectField label="Sort by" options={sorts} {...field('sort')} />
    </QueryForm>
  );
}
