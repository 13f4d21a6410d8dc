import { useHost } from '@efie/contract';
import { Button, Dialog, refusalMessage } from '@efie/shared-ui';
import { useDeleteSavedSearchMutation } from './saved-searches-api';
import type { SavedSearch } from './saved-search';

export function DeleteDialog({ search, onClose }: { search: SavedSearch; onClose: () => void }) {
  const { toast } = useHost();
  const [remove, { isLoading }] = useDeleteSavedSearchMutation();

  async function confirm() {
    const { error } = await remove(search.id);
    if (error)
      return toast.error(refusalMessage(error, 'Failed to delete the search. Please try again.'));
    toast.success('Search deleted');
    onClose();
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title="Delete this search?"
      size="small"
      footer={
        <>
          <Button variant="secondary" data-autofocus onClick={onClose}>
            Cancel
          </Button>
          <Button variant="danger" busy={isLoading} onClick={confirm}>
            Delete
          </Button>
        </>
      }
    >
      <p>“{search.name}” will leave your list, and its emails will stop.</p>
    </Dialog>
  );
}
