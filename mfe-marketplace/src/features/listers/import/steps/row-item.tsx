import { Badge } from '@efie/shared-ui';
import { fields } from '../columns/fields';
import styles from '../import.module.css';
import type { Outcome, PlannedRow } from '../plan/plan';
import { columnOf } from '../plan/refused-rows';
import { isFilled } from '../sheet/sheet';
import { quoted } from '../values/cell-context';
import { costsOf, factsOf } from './listing-facts';
import type { FileProps } from './step';

export interface RowContext extends FileProps {
  /** The places' labels, by id. */
  labels: Map<number, string>;
  isDone?: boolean;
}

const looks = {
  new: { tone: 'success', planned: 'New', done: 'Added' },
  update: { tone: 'info', planned: 'Update', done: 'Updated' },
  unchanged: { tone: 'neutral', planned: 'Already here', done: 'Already here' },
  skipped: { tone: 'neutral', planned: 'Skipped', done: 'Skipped' },
  refused: { tone: 'error', planned: 'Refused', done: 'Refused' },
} as const;

export const outcomeLabel = (outcome: Outcome, isDone?: boolean) =>
  looks[outcome][isDone ? 'done' : 'planned'];

const shown = (text: string) => (text ? quoted(text) : 'nothing');

export function RowItem({
  row,
  table,
  settings,
  labels,
  isDone,
}: RowContext & { row: PlannedRow }) {
  const { number, cells, outcome, listing, note, changes, problems, inferred = [] } = row;
  const costs = listing ? costsOf(listing.columns) : [];
  return (
    <li>
      <p className={styles.rowLabel}>
        Row {number} <Badge tone={looks[outcome].tone}>{outcomeLabel(outcome, isDone)}</Badge>
      </p>
      <div>
        {(listing ?? note) && (
          <p>
            <strong>{listing?.columns.title ?? note}</strong>
          </p>
        )}
        <p className={`${styles.muted} ${styles.detail}`}>
          {listing
            ? factsOf(listing, labels).join(' · ')
            : cells.filter(isFilled).join(' · ').slice(0, 200)}
        </p>
        {costs.length > 0 && <p className={styles.detail}>{costs.join(' · ')}</p>}
        {[...new Set(inferred.map(({ source }) => source))].map((source) => (
          <p key={source} className={styles.detail}>
            <strong>From the {source}:</strong>{' '}
            {inferred
              .filter((each) => each.source === source)
              .map(({ field }) => fields[field].label.toLowerCase())
              .join(', ')}
          </p>
        ))}
        {changes?.map(({ field, from, to }) => (
          <p key={field} className={styles.detail}>
            <strong>{fields[field].label}:</strong> from {shown(from)} to {shown(to)}
          </p>
        ))}
        {problems.map((problem, index) => {
          const column = columnOf(problem, table, settings.mapping);
          return (
            <p
              key={index}
              className={`${styles.detail} ${problem.isError ? styles.error : styles.warning}`}
            >
              <strong>
                {problem.isError ? 'Error' : 'Warning'}
                {column && ` in ${column}`}:
              </strong>{' '}
              {problem.message}
            </p>
          );
        })}
      </div>
    </li>
  );
}
