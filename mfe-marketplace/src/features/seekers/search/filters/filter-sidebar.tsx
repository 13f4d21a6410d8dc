import { Button, Card } from '@efie/shared-ui';
import type { SearchView } from '../search-view';
import { FilterForm } from './filter-form';
import styles from './filter-sidebar.module.css';

export function FilterSidebar(view: SearchView) {
  return (
    <Card as="section" aria-label="Filters" className={styles.sidebar}>
      <div className={styles.header}>
        <h2>Filters</h2>
        <Button variant="ghost" size="small" onClick={() => view.controls.reset()}>
          Reset
        </Button>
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
