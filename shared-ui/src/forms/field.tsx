import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import hiddenStyles from '../layout/visually-hidden.module.css';
import { FieldMessages } from './field-messages';
import styles from './field.module.css';
import type { FieldParts } from './use-field';

/** The layout of a single control: its label above, its hint and error below. */
export function Field({ field, children }: { field: FieldParts; children: ReactNode }) {
  return (
    <div className={clsx(styles.field, field.className)}>
      <label htmlFor={field.id} className={field.hideLabel ? hiddenStyles.hidden : styles.label}>
        {field.label}
        {field.optional && <span className={styles.optional}> (optional)</span>}
      </label>
      {children}
      <FieldMessages field={field} />
    </div>
  );
}
