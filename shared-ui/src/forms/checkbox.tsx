import type { ComponentProps } from 'react';
import styles from './checkbox.module.css';
import { FieldMessages } from './field-messages';
import { useField, type FieldProps } from './use-field';

type CheckboxProps = Omit<FieldProps, 'hideLabel' | 'optional'> &
  Omit<ComponentProps<'input'>, 'type' | 'children'>;

export function Checkbox(props: CheckboxProps) {
  const { field, control, native } = useField(props);
  return (
    <div className={field.className}>
      <label className={styles.row}>
        <input {...control} {...native} type="checkbox" className={styles.box} />
        <span>{field.label}</span>
      </label>
      <div className={styles.messages}>
        <FieldMessages field={field} />
      </div>
    </div>
  );
}
