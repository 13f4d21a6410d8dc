import { Chip, ui } from '@efie/shared-ui';
import { activeFilters } from '../../../../shared/search/active-filters';
import { changedPath } from '../../../../shared/search/search-query';
import type { AppliedFilters } from '../../../../shared/search/types';
import type { SearchControls } from '../use-search-controls';

interface FilterChipsProps {
  filters: AppliedFilters;
  controls: SearchControls;
  /** A chip disappears when it is used, so focus needs somewhere to go. */
  onUse: () => void;
}

export function FilterChips({ filters, controls, onUse }: FilterChipsProps) {
  const active = activeFilters(filters);
  if (active.length === 0) return null;

  return (
    <ul aria-label="Applied filters" className={ui.row2}>
      {active.map(({ label, removal }) => (
        <li key={label}>
          <Chip
            to={changedPath(controls.speltOut, removal)}
            onRemove={() => {
              controls.remove(removal);
              onUse();
            }}
          >
            {label}
          </Chip>
        </li>
      ))}
    </ul>
  );
}
