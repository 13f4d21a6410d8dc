import { Alert, Button, formatNumber, pluralise, SearchBox, SelectField } from '@efie/shared-ui';
import { AgentSelect } from '../team/agent-select';
import { filterLabels, filters, type Filter } from './filters';
import styles from './own-listings.module.css';
import type { OwnListingsPage } from './types';
import type { OwnSearchControls } from './use-own-search';

interface ListingFiltersProps {
  controls: OwnSearchControls;
  counts: OwnListingsPage['counts'] | undefined;
}

export function ListingFilters({ controls, counts }: ListingFiltersProps) {
  const { typed, show, type, filter } = controls;
  const options = filters.map((value) => ({
    value,
    label: filterLabels[value] + (counts ? ` (${formatNumber(counts[value] ?? 0)})` : ''),
  }));

  return (
    <>
      <div className={styles.filters}>
        <SearchBox
          label="Search your listings"
          placeholder="Title, place or reference"
          maxLength={200}
          value={typed}
          onChange={(event) => type(event.target.value)}
          onClear={() => type('')}
        />
        <SelectField
          label="Filter by status"
          hideLabel
          options={options}
          value={show}
          onChange={(event) => filter(event.target.value as Filter)}
        />
        <AgentSelect
          label="Filter by agent"
          hideLabel
          value={controls.agent ?? ''}
          onChange={({ target }) => controls.narrow(target.value)}
        >
          <option value="">All agents</option>
        </AgentSelect>
      </div>
      {counts?.unconfirmed && show !== 'unconfirmed' && (
        <Alert
          tone="warning"
          role="status"
          title={`${pluralise(counts.unconfirmed, 'listing')} to confirm`}
          action={
            <Button variant="secondary" size="small" onClick={() => filter('unconfirmed')}>
              Review
            </Button>
          }
        >
          A listing leaves search after 60 days without a confirmation.
        </Alert>
      )}
    </>
  );
}
