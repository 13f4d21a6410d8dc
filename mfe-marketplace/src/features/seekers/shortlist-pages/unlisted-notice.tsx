import { Alert, Button } from '@efie/shared-ui';
import { countProperties } from '../../../shared/listing-wording';
import type { ListName } from '../shortlist/lists';
import { useShortlistChange } from '../shortlist/use-shortlist-change';

/** They stay on the list until they are removed, because a listing can come back. */
export function UnlistedNotice({ list, ids }: { list: ListName; ids: number[] }) {
  const { change, isBusy } = useShortlistChange();
  if (ids.length === 0) return null;
  const isOne = ids.length === 1;

  return (
    <Alert
      action={
        <Button
          variant="secondary"
          size="small"
          busy={isBusy}
          onClick={() => change({ list, ids, isListed: false })}
        >
          Remove {isOne ? 'it' : 'them'}
        </Button>
      }
    >
      {countProperties(ids.length)} on this list {isOne ? 'is' : 'are'} no longer listed.
    </Alert>
  );
}
