import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './control.module.css';
import { Field } from './field';
import { useField, type FieldProps } from './use-field';

interface SelectFieldProps extends FieldProps, ComponentProps<'select'> {
  /** Listed after any <option> children. */
  options?: readonly { value: string | number; label: string }[];
}

export function SelectField({ options, children, ...props }: SelectFieldProps) {
  const { field, control, native } = useField(props);
  return (
    <Field field={field}>
      <div className={styles.box}>
        <select {...control} {...native} className={styles.control}>
          {children}
          {options?.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <ChevronDown size={18} aria-hidden className={styles.chevron} />
      </div>
    </Field>
  );
}
