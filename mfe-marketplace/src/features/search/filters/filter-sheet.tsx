import { Badge, Button, Dialog, VisuallyHidden } from '@efie/shared-ui';
import { SlidersHorizontal } from 'lucide-react';
import { useId, useState } from 'react';
import { activeFilters } from '../search-query';
import type { SearchView } from '../search-view';
import { FilterForm } from './filter-form';

export function FilterSheet(view: SearchView) {
  const formId = useId();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const count = view.results ? activeFilters(view.results.filters).length : 0;

  return (
    <>
      <Button variant="secondary" icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        Filters{' '}
        {count > 0 && (
          <Badge tone="primary">
            {count} <VisuallyHidden>applied</VisuallyHidden>
          </Badge>
        )}
      </Button>
      <Dialog
        open={isOpen}
        onClose={close}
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
        <FilterForm {...view} id={formId} onApplied={close} />
      </Dialog>
    </>
  );
}
