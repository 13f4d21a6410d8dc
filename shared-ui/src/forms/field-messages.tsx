import { CircleAlert } from 'lucide-react';
import styles from './field.module.css';
import type { FieldParts } from './use-field';

export function FieldMessages({ field }: { field: FieldParts }) {
  return (
    <>
      {/* A live region is announced only if it was on the page before its text. */}
      <div aria-live="polite">
        {field.error && (
          <p id={field.errorId} className={styles.error}>
            <CircleAlert size={16} aria-hidden />
            <span>{field.error}</span>
          </p>
        )}
      </div>
      {field.hint && (
        <div id={field.hintId} className={styles.hint}>
          {field.hint}
        </div>
      )}
    </>
  );
}
