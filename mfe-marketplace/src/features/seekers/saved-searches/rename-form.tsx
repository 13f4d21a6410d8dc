import { useHost } from '@efie/contract';
import { refusalMessage } from '@efie/shared-ui';
import { useChangeSavedSearchMutation } from './saved-searches-api';
import { NameForm } from './name-form';
import type { SavedSearch } from './saved-search';

export function RenameForm({ search, onDone }: { search: SavedSearch; onDone: () => void }) {
  const { toast } = useHost();
  const [change, { isLoading, error }] = useChangeSavedSearchMutation();

  async function rename(name: string) {
    if ((await change({ id: search.id, name })).error) return;
    toast.success('Search renamed');
    onDone();
  }

  return (
    <NameForm
      suggestion={search.name}
      submitLabel="Rename"
      isBusy={isLoading}
      failure={error && refusalMessage(error, 'Failed to rename the search. Please try again.')}
      onSubmit={rename}
    />
  );
}
