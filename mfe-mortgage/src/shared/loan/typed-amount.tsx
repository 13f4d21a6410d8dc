import { TextField } from '@efie/shared-ui';
import type { FigureName, PersonalFigures } from '../personal-figures';
import { readMoney } from './read-fields';

/** A personal amount, with the field that edits it. */
export function typedAmount(
  figures: PersonalFigures,
  name: FigureName,
  label: string,
  hint: string,
) {
  const text = figures.texts[name] ?? '';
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
      onChange={(event) => figures.change(name, event.target.value)}
    />
  );
  return { value, field };
}
