import { Disclosure } from '@efie/shared-ui';
import { formatDuration } from '../../../../shared/duration';
import type { SearchView } from '../search-view';
import { FacetFields } from './facet-fields';
import { ParameterSelect } from './parameter-select';

export function TermsFields(view: SearchView) {
  const { controls, results } = view;
  const { terms = '', maxAdvance, type } = controls.speltOut;
  const count = [...terms.split(','), maxAdvance].filter(Boolean).length;
  const advances = [...new Set([1, 3, 6, 12, 24, results?.filters.maxAdvance ?? 1])];

  return (
    <Disclosure summary={count > 0 ? `Agents and fees (${count})` : 'Agents and fees'}>
      <FacetFields {...view} parameter="terms" />
      {(type !== 'buy' || maxAdvance) && (
        <ParameterSelect
          name="maxAdvance"
          label="Longest advance"
          controls={controls}
          options={advances.map((months) => ({
            value: String(months),
            label: formatDuration(months),
          }))}
        />
      )}
    </Disclosure>
  );
}
