import type { ReactNode } from 'react';
import { Chip } from '../actions/chip';
import { SearchBox } from '../forms/search-box';
import styles from './records.module.css';
import type { ListAddress } from './use-list-address';

interface RecordFiltersProps {
  address: ListAddress;
  /** Offers a search box, and says what it searches. */
  searchLabel?: string;
  /** More chips. */
  children?: ReactNode;
}

export function RecordFilters({ address, searchLabel, children }: RecordFiltersProps) {
  const views = Object.entries(address.views);
  return (
    <div className={styles.filters}>
      {searchLabel && (
        <SearchBox
          label={searchLabel}
          placeholder={searchLabel}
          value={address.typed}
          className={styles.search}
          onChange={({ target }) => address.type(target.value)}
          onClear={() => address.type('')}
        />
      )}
      {views.length > 0 && (
        <div role="group" aria-label="Show" className={styles.row}>
          {views.map(([name, label]) => (
            <Chip
              key={name}
              to={address.addressWith('show', name)}
              selected={name === address.query.show}
            >
              {label}
            </Chip>
          ))}
          {children}
        </div>
      )}
    </div>
  );
}
