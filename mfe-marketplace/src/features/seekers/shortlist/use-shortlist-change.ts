import { useHost } from '@efie/contract';
import { createContext, use } from 'react';
import { refusalMessage } from '@efie/shared-ui';
import { useChangeShortlistMutation, type ShortlistChange } from './change-shortlist';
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
  const [send, { isLoading }] = useChangeShortlistMutation();

  async function change(wanted: ShortlistChange) {
    const { added, removed, failed } = { ...listToasts[wanted.list], ...toasts };
    const leftList = !wanted.isListed && shown?.list === wanted.list ? shown : undefined;
    const { error } = await send(wanted);

    const failure = leftList?.removalFailed ?? failed;
    if (error) return toast.error(refusalMessage(error, failure, { tellsOffline: false }));
    toast.success(wanted.isListed ? added : removed);
    leftList?.onRemoved();
  }

  return { change, isBusy: isLoading };
}
