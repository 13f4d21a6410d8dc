import type { ComponentProps } from 'react';
import styles from './control.module.css';
import { Field } from './field';
import { useField, type FieldProps } from './use-field';

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const { field, control, native } = useField(props);
  return (
    <Field field={field}>
      <div className={styles.box}>
        <textarea rows={4} {...control} {...native} className={styles.control} />
      </div>
    </Field>
  );
}
