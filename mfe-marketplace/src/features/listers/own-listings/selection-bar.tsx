import { useHost } from '@efie/contract';
import { Button, formatNumber } from '@efie/shared-ui';
import { AssignAction } from '../team/assign-action';
import { sizeOf, subjectsOf } from './changes/actions';
import { ConfirmButton } from './changes/confirm-button';
import { useLazyOwnStatusesQuery } from './get-own-listings';
import styles from './own-listings.module.css';
import type { OwnSearch, Selection } from './types';

interface SelectionBarProps {
  selection: Selection;
  search: OwnSearch;
  total: number;
  onSelect: (selection: Selection) => void;
  onChangeStatus: () => void;
}

export function SelectionBar({
  selection,
  search,
  total,
  onSelect,
  onChangeStatus,
}: SelectionBarProps) {
  const { toast } = useHost();
  const [getStatuses, { isFetching }] = useLazyOwnStatusesQuery();
  const size = sizeOf(selection);
  const clear = () => onSelect({});

  async function selectAll() {
    const { data, isError } = await getStatuses(search);
    if (data && !isError) onSelect(data);
    else toast.error('Failed to load properties. Please try again.');
  }

  return (
    <div role="group" aria-label="Selected listings" className={styles.bar}>
      <div className={styles.barPart}>
        <strong role="status">{formatNumber(size)} selected</strong>
        {size < total && (
          <Button variant="ghost" size="small" busy={isFetching} onClick={() => void selectAll()}>
            Select all {formatNumber(total)}
          </Button>
        )}
        <Button variant="ghost" size="small" disabled={isFetching} onClick={clear}>
          Clear
        </Button>
      </div>
      <fieldset disabled={isFetching} className={styles.barPart}>
        {sizeOf(subjectsOf('confirm', selection)) > 0 && (
          <ConfirmButton selection={selection} onDone={clear} />
        )}
        <Button variant="secondary" size="small" onClick={onChangeStatus}>
          Change status
        </Button>
        <AssignAction
          ids={Object.keys(selection).map(Number)}
          about="the selected listings"
          onDone={clear}
        />
      </fieldset>
    </div>
  );
}
