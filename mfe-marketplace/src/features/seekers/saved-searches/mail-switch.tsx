import { useHost } from '@efie/contract';
import { Checkbox, refusalMessage } from '@efie/shared-ui';
import { useState } from 'react';
import { useChangeSavedSearchMutation } from './saved-searches-api';
import type { SavedSearch } from './saved-search';

export function MailSwitch({ search }: { search: SavedSearch }) {
  const { toast } = useHost();
  const [change, { isLoading }] = useChangeSavedSearchMutation();
  // A choice shows at once, and stands until the list has been read again.
  const [choice, setChoice] = useState<{ isMailed: boolean; madeOn: SavedSearch }>();
  const isPending = choice && (isLoading || choice.madeOn === search);

  async function choose(isMailed: boolean) {
    setChoice({ isMailed, madeOn: search });
    const { error } = await change({ id: search.id, isMailed });
    if (!error) return toast.success(`Emails for this search are ${isMailed ? 'on' : 'off'}`);
    setChoice(undefined);
    toast.error(refusalMessage(error, 'Failed to change the emails. Please try again.'));
  }

  return (
    <Checkbox
      label="Email me new matches"
      checked={isPending ? choice.isMailed : search.isMailed}
      onChange={({ target }) => isLoading || choose(target.checked)}
    />
  );
}
