import { Button, Dialog } from '@efie/shared-ui';
import { useId } from 'react';
import type { SearchView } from '../search-view';
import { FilterForm } from './filter-form';

interface FilterSheetProps extends SearchView {
  open: boolean;
  onClose: () => void;
}

export function FilterSheet({ open, onClose, ...view }: FilterSheetProps) {
  const formId = useId();
  return (
    <Dialog
      open={open}
      onClose={onClose}
      title="Filters"
      footer={
        <>
          <Button variant="secondary" onClick={() => view.controls.reset()}>
            Reset
          </Button>
          <Button type="submit" form={formId}>
            Show results
          </Button>
        </>
      }
    >
      <FilterForm {...view} id={formId} onApplied={onClose} />
    </Dialog>
  );
}
