import {
  Button,
  Card,
  IconButton,
  ProgressiveButton,
  useHydrated,
  useMediaQuery,
} from '@efie/shared-ui';
import { X } from 'lucide-react';
import { startTransition, useEffect, useState } from 'react';
import type { SearchView } from '../search-view';
import { FilterForm } from './filter-form';
import styles from './filter-sidebar.module.css';

export const sidebarId = 'filters';

const isOpen = (sidebar: HTMLElement) => sidebar.popover && sidebar.matches(':popover-open');

const hasEdits = (sidebar: HTMLElement) =>
  sidebar.querySelector(':checked:not([checked], [selected])') ??
  [...sidebar.querySelectorAll('input')].find((input) => input.value !== input.defaultValue);

/** In the server's markup it is the sheet too, as a popover, so that the page has the form once. */
export function FilterSidebar(view: SearchView) {
  const isDocked = useMediaQuery('(width >= 64rem)', true) && !view.controls.showsMap;
  const [isPopover, setPopover] = useState(!useHydrated());
  useEffect(() => {
    const sidebar = document.getElementById(sidebarId);
    if (sidebar && !isOpen(sidebar) && !hasEdits(sidebar)) startTransition(() => setPopover(false));
  }, []);
  if (!isDocked && !isPopover) return null;

  return (
    <Card
      as="section"
      id={sidebarId}
      popover={isPopover ? 'auto' : undefined}
      aria-label="Filters"
      data-docked={isDocked}
      className={styles.sidebar}
    >
      <div className={styles.header}>
        <h2>Filters</h2>
        <ProgressiveButton
          variant="ghost"
          size="small"
          to={view.controls.resetPath}
          onClick={() => view.controls.reset()}
        >
          Reset
        </ProgressiveButton>
        {isPopover && (
          <IconButton label="Close" icon={X} popoverTarget={sidebarId} className={styles.close} />
        )}
      </div>
      <FilterForm {...view} onApplied={() => setPopover(false)}>
        <div className={styles.footer}>
          <Button type="submit" block>
            Apply filters
          </Button>
        </div>
      </FilterForm>
    </Card>
  );
}
