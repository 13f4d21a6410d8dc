import { Button, ProgressiveButton, ProgressiveDialog } from '@efie/shared-ui';
import { useId } from 'react';
import type { SearchView } from '../search-view';
import { FilterForm } from './filter-form';

interface FilterSheetProps extends SearchView {
  id: string;
  open: boolean;
  onOpen: () => void;
  onClose: () => void;
}

export function FilterSheet({ id, open, onOpen, onClose, ...view }: FilterSheetProps) {
  const formId = useId();
  return (
    <ProgressiveDialog
      id={id}
      open={open}
      onOpen={onOpen}
      onClose={onClose}
      title="Filters"
      footer={
        <>
          <ProgressiveButton
            variant="secondary"
            to={view.controls.resetPath}
            onClick={() => view.controls.reset()}
          >
            Reset
          </ProgressiveButton>
          <Button type="submit" form={formId}>
            Show results
          </Button>
        </>
      }
    >
      <FilterForm {...view} id={formId} onApplied={onClose} />
    </ProgressiveDialog>
  );
}
