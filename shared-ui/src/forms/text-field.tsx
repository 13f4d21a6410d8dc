import type { ComponentProps, ReactNode } from 'react';
import styles from './control.module.css';
import { Field } from './field';
import { useField, type FieldProps } from './use-field';

export interface TextFieldProps
  extends FieldProps, Omit<ComponentProps<'input'>, 'prefix' | 'children'> {
  /** A unit, an icon or an IconButton inside the box. */
  prefix?: ReactNode;
  suffix?: ReactNode;
}

export function TextField({ prefix, suffix, ...props }: TextFieldProps) {
  const { field, control, native } = useField(props);
  return (
    <Field field={field}>
      <div className={styles.box}>
        {prefix && <span className={styles.prefix}>{prefix}</span>}
        <input {...control} {...native} className={styles.control} />
        {suffix && <span className={styles.suffix}>{suffix}</span>}
      </div>
    </Field>
  );
}
