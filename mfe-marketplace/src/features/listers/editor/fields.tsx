// shared-ui's fields, tied to the listing's form. Each is left out when it does not fit the kind.
import {
  Card,
  Checkbox,
  ChoiceGroup,
  SelectField,
  TextField,
  ui,
  type Choice,
} from '@efie/shared-ui';
import { useId, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { applies, listingFields, plainFields, type Field } from '../fields/listing-fields';
import styles from './editor.module.css';
import { useListingForm } from './form-context';
import type { TextName } from './values/listing-values';

export function useControl(name: TextName) {
  const { values, errors, change, leave } = useListingForm();
  const control = {
    name,
    label: listingFields[name].label,
    hint: listingFields[name].hint,
    value: values[name],
    error: errors[name],
    onChange: ({ target }: ChangeEvent<{ value: string }>) => change({ [name]: target.value }),
    onBlur: () => leave(name),
  };
  return applies(name, values) ? control : undefined;
}

type Named<Props> = Partial<Props> & { name: TextName };

export function Typed({ name, ...props }: Named<ComponentProps<typeof TextField>>) {
  const control = useControl(name);
  return control && <TextField autoComplete="off" {...control} {...props} />;
}

export function Selected({
  name,
  options,
  className,
}: {
  name: TextName;
  options: readonly string[];
  className?: string;
}) {
  const control = useControl(name);
  if (!control) return null;
  // An imported listing may hold a value of its own.
  const all = [...new Set([...options, control.value])].filter(Boolean);
  const labelOf = (value: string) => value.charAt(0).toUpperCase() + value.slice(1);
  return (
    <SelectField
      {...control}
      className={className}
      options={all.map((value) => ({ value, label: labelOf(value) }))}
    >
      <option value="">Not stated</option>
    </SelectField>
  );
}

/** The control that suits a plain field's type. */
export function Plain({ name }: { name: TextName }) {
  const { type } = listingFields[name];
  if (type?.is === 'choice') return <Selected name={name} options={type.options} />;
  if (type?.is === 'flag')
    return <Selected name={name} options={[type.yes, type.no]} className={styles.wide} />;
  if (type?.is === 'money') {
    const monthly = type.isMonthly && { suffix: 'a month', className: styles.wide };
    return <Typed name={name} prefix="GH₵" inputMode="decimal" {...monthly} />;
  }
  if (type?.is === 'count') return <Typed name={name} inputMode="numeric" suffix={type.unit} />;
  return <Typed name={name} />;
}

export function FieldsOf({ row }: Required<Pick<Field, 'row'>>) {
  return plainFields
    .filter((field) => field.row === row)
    .map(({ name }) => <Plain key={name} name={name} />);
}

export function Chosen({
  name,
  ...props
}: Named<ComponentProps<typeof ChoiceGroup<string>>> & { options: Choice[] }) {
  const control = useControl(name);
  return control && <ChoiceGroup {...control} {...props} />;
}

export function Ticked({ name, options }: { name: 'documents' | 'amenities'; options: string[] }) {
  const { values, change } = useListingForm();
  const ticked = values[name];
  if (!applies(name, values)) return null;

  const toggle = (option: string) =>
    ticked.includes(option) ? ticked.filter((other) => other !== option) : [...ticked, option];

  return (
    <fieldset className={styles.ticks}>
      <legend>{listingFields[name].label}</legend>
      {[...new Set([...options, ...ticked])].map((option) => (
        <Checkbox
          key={option}
          label={option}
          checked={ticked.includes(option)}
          onChange={() => change({ [name]: toggle(option) })}
        />
      ))}
    </fieldset>
  );
}

export function Row({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

export function Part(props: { title: string; lead?: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.stack}>
      <div>
        <h2 id={titleId} tabIndex={-1} className={styles.heading}>
          {props.title}
        </h2>
        {props.lead && <p className={ui.note}>{props.lead}</p>}
      </div>
      {props.children}
    </Card>
  );
}
