import { SelectField } from '@efie/shared-ui';
import type { SearchControls } from '../use-search-controls';

interface ParameterSelectProps {
  name: string;
  label: string;
  options: { value: string; label: string }[];
  controls: SearchControls;
  /** What else a choice changes. */
  along?: (value: string) => Record<string, string> | undefined;
}

export function ParameterSelect({ name, controls, along, ...field }: ParameterSelectProps) {
  return (
    <SelectField
      {...field}
      name={name}
      value={controls.speltOut[name]?.toLowerCase() ?? ''}
      onChange={({ target: { value } }) => controls.apply({ ...along?.(value), [name]: value })}
    >
      <option value="">Any</option>
    </SelectField>
  );
}
