import { SelectField, TextField } from '@efie/shared-ui';
import { useState, type ChangeEvent } from 'react';
import { fields, type FieldName } from '../columns/fields';
import { readCell } from '../plan/read-row';
import type { SettingsProps } from './step';

interface SharedValueFieldProps extends SettingsProps {
  field: FieldName;
  showsError?: boolean;
}

/** One value for all rows. It is read exactly as a cell would be. */
export function SharedValueField({ field, settings, onChange, showsError }: SharedValueFieldProps) {
  const [isTouched, setTouched] = useState(false);
  const { label, choices, example } = fields[field];
  const value = settings.forAllRows[field] ?? '';
  const control = {
    label,
    value,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange({ forAllRows: { ...settings.forAllRows, [field]: target.value } }),
  };

  return choices ? (
    <SelectField {...control} options={choices.map((choice) => ({ value: choice, label: choice }))}>
      <option value="">Not given</option>
    </SelectField>
  ) : (
    <TextField
      {...control}
      type={field === 'phone' || field === 'whatsapp' ? 'tel' : 'text'}
      placeholder={`e.g. ${example}`}
      error={isTouched || showsError ? readCell(field, value).error : undefined}
      onBlur={() => setTouched(true)}
    />
  );
}
