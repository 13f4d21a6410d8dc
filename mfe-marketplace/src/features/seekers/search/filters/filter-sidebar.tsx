import { Button, Card, ProgressiveButton, useMediaQuery } from '@efie/shared-ui';
import type { SearchView } from '../search-view';
import { FilterForm } from './filter-form';
import styles from './filter-sidebar.module.css';

export function FilterSidebar(view: SearchView) {
  // The stylesheet hides it on a narrow screen, where there is then no need to keep it up to date.
  if (!useMediaQuery('(width >= 64rem)', true)) return null;

  return (
    <Card as="section" aria-label="Filters" className={styles.sidebar}>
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
      </div>
      <FilterForm {...view}>
        <div className={styles.footer}>
          <Button type="submit" block>
            Apply filters
          </Button>
        </div>
      </FilterForm>
    </Card>
  );
}
