import { ChoiceGroup, formatNumber, IconButton, ui } from '@efie/shared-ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import styles from '../import.module.css';
import { outcomes, type PlannedRow } from '../plan/plan';
import { outcomeLabel, RowItem, type RowContext } from './row-item';

const pageSize = 10;
const filters = ['all', ...outcomes, 'warned'] as const;
type Filter = (typeof filters)[number];

function isIn(filter: Filter, { outcome, problems }: PlannedRow) {
  if (filter === 'warned') return outcome !== 'refused' && problems.length > 0;
  return filter === 'all' || filter === outcome;
}

/** Every row of the file, a page at a time, under counts that add up to all of them. */
export function RowList({ rows, ...context }: RowContext & { rows: PlannedRow[] }) {
  const [view, setView] = useState<{ filter: Filter; page: number }>({ filter: 'all', page: 0 });
  const groups = filters
    .map((filter) => ({ filter, members: rows.filter((row) => isIn(filter, row)) }))
    .filter(({ members }) => members.length > 0);
  const { filter = 'all', members = [] } =
    groups.find((group) => group.filter === view.filter) ?? groups[0] ?? {};
  const lastPage = Math.ceil(members.length / pageSize) - 1;
  const page = Math.min(view.page, lastPage);
  const shown = members.slice(page * pageSize, (page + 1) * pageSize);

  function labelOf(name: Filter) {
    if (name === 'all') return 'All rows';
    return name === 'warned' ? 'With warnings' : outcomeLabel(name, context.isDone);
  }

  return (
    <>
      <ChoiceGroup
        label="Rows to show"
        hideLabel
        value={filter}
        options={groups.map((group) => ({
          value: group.filter,
          label: `${labelOf(group.filter)} (${formatNumber(group.members.length)})`,
        }))}
        onValueChange={(chosen) => setView({ filter: chosen, page: 0 })}
      />
      <ul aria-label="Rows" className={styles.rows}>
        {shown.map((row) => (
          <RowItem key={row.number} row={row} {...context} />
        ))}
      </ul>
      {lastPage > 0 && (
        <div className={ui.row3}>
          <IconButton
            label="Previous rows"
            icon={ChevronLeft}
            variant="secondary"
            onClick={() => setView({ filter, page: page === 0 ? lastPage : page - 1 })}
          />
          <p aria-live="polite">
            Page {formatNumber(page + 1)} of {formatNumber(lastPage + 1)}
          </p>
          <IconButton
            label="Next rows"
            icon={ChevronRight}
            variant="secondary"
            onClick={() => setView({ filter, page: page === lastPage ? 0 : page + 1 })}
          />
        </div>
      )}
    </>
  );
}
