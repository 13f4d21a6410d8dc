import { ChoiceGroup } from '@efie/shared-ui';
import { LayoutGrid, Map } from 'lucide-react';
import type { SearchControls } from '../use-search-controls';

const views = [
  { value: '', label: 'List', icon: LayoutGrid },
  { value: 'map', label: 'Map', icon: Map },
];

export function ViewSwitch({ controls }: { controls: SearchControls }) {
  return (
    <ChoiceGroup
      label="View"
      hideLabel
      options={views}
      value={controls.showsMap ? 'map' : ''}
      onValueChange={(view) => controls.change({ view, page: controls.query.page ?? '' })}
    />
  );
}
