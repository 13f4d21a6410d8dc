import { TextField } from '@efie/shared-ui';
import { readMoney } from '../calculator/read-fields';

export interface Address {
  query: URLSearchParams;
  onChange: (changes: Record<string, string | undefined>) => void;
}

/** An amount that lives in the address under its name, with the field that edits it. */
export function typedAmount(
  { query, onChange }: Address,
  name: string,
  label: string,
  hint: string,
) {
  const text = query.get(name) ?? '';
  const { value, error } = readMoney(text, label);
  const field = (
    <TextField
      name={name}
      label={label}
      prefix="GH₵"
      inputMode="decimal"
      autoComplete="off"
      value={text}
      error={error}
      hint={error ? undefined : hint}
      onChange={(event) => onChange({ [name]: event.target.value || undefined })}
    />
  );
  return { value, field };
}
