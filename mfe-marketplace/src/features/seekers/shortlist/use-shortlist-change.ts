import { useHost } from '@efie/contract';
import { createContext, use, useState } from 'react';
import { refusalMessage } from '@efie/shared-ui';
import { useApiDispatch } from '../../../api';
import { changeShortlistApi, type ShortlistChange } from './change-shortlist';
import { listToasts, type ListName, type ListToasts } from './lists';

interface ShownList {
  list: ListName;
  removalFailed: string;
  onRemoved: () => void;
}

/** The list that a card is being shown in, from which a removal takes the card itself away. */
export const ShownListContext = createContext<ShownList | undefined>(undefined);

/** Changes a list, and says how it went. */
export function useShortlistChange(toasts?: Partial<ListToasts>) {
  const { toast } = useHost();
  const shown = use(ShownListContext);
  // RTK Query's own hook is slow to set up, and a page of cards has dozens of these.
  const dispatch = useApiDispatch();
  const [isBusy, setBusy] = useState(false);

  async function change(wanted: ShortlistChange) {
    const { added, removed, failed } = { ...listToasts[wanted.list], ...toasts };
    const leftList = !wanted.isListed && shown?.list === wanted.list ? shown : undefined;
    setBusy(true);
    const { error } = await dispatch(
      changeShortlistApi.endpoints.changeShortlist.initiate(wanted, { track: false }),
    );
    setBusy(false);

    const failure = leftList?.removalFailed ?? failed;
    if (error) return toast.error(refusalMessage(error, failure, { tellsOffline: false }));
    toast.success(wanted.isListed ? added : removed);
    leftList?.onRemoved();
  }

  return { change, isBusy };
}
