import {
  Badge,
  Button,
  IconButton,
  useHydrated,
  useMediaQuery,
  VisuallyHidden,
} from '@efie/shared-ui';
import { SlidersHorizontal } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { activeFilters } from '../../../../shared/search/active-filters';
import type { SearchView } from '../search-view';
import styles from './filter-bar.module.css';
import { FilterSheet } from './filter-sheet';
import { sidebarId } from './filter-sidebar';
import { useHideOnScroll } from './use-hide-on-scroll';

/** Stands in for the sidebar. On a phone it follows the page, and makes way when scrolling down. */
export function FilterBar({ children, ...view }: SearchView & { children: ReactNode }) {
  const opener = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const { isHidden, show } = useHideOnScroll(useMediaQuery('(max-width: 640px)') && !isOpen);
  const count = view.results ? activeFilters(view.results.filters).length : 0;

  function open() {
    show();
    // The sheet gives focus back to where it was, and the floating button will be gone by then.
    opener.current?.focus({ preventScroll: true });
    setOpen(true);
  }

  return (
    <>
      <div className={styles.bar} data-hidden={isHidden} data-sidebar={!view.controls.showsMap}>
        <Button
          ref={opener}
          variant="secondary"
          icon={SlidersHorizontal}
          popoverTarget={useHydrated() ? undefined : sidebarId}
          onClick={open}
        >
          Filters{' '}
          {count > 0 && (
            <Badge tone="primary">
              {count} <VisuallyHidden>applied</VisuallyHidden>
            </Badge>
          )}
        </Button>
        {children}
      </div>
      {isHidden && (
        <IconButton
          label="Show filters"
          icon={SlidersHorizontal}
          variant="primary"
          className={styles.floating}
          onClick={open}
        />
      )}
      <FilterSheet {...view} open={isOpen} onClose={() => setOpen(false)} />
    </>
  );
}
