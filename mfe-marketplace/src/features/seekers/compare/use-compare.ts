import { useHost } from '@efie/contract';
import { useDispatch, useSelector } from 'react-redux';
import { compareSlice } from './compare-slice';
import { compareLimit, writePicks, type ComparePick } from './stored-picks';

export function useCompare() {
  const { toast } = useHost();
  const dispatch = useDispatch();
  const picks = useSelector(compareSlice.selectors.picks);

  function choose(next: ComparePick[]) {
    writePicks(next);
    dispatch(compareSlice.actions.picked(next));
  }

  return {
    picks,
    has: (id: number) => picks.some((pick) => pick.id === id),
    add(pick: ComparePick) {
      if (picks.length < compareLimit) choose([...picks, pick]);
      else toast.error('You can compare two properties at a time. Remove one to add another.');
    },
    remove: (id: number) => choose(picks.filter((pick) => pick.id !== id)),
    clear: () => choose([]),
  };
}
