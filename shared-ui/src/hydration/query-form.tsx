import type { ComponentProps } from 'react';
import { Button } from '../actions/button';
import styles from './hydration.module.css';
import { useHydrated } from './use-hydrated';

interface QueryFormProps extends ComponentProps<'form'> {
  action: string;
  /** The parameters that no field of this form holds, and that sending it must not lose. */
  keep?: Record<string, string>;
  /** For a form that applies each change at once, and so has a button only until it is hydrated. */
  submitLabel?: string;
}

/** A form whose fields are an address's query, so that it works without script. Nothing in it may be personal. */
export function QueryForm({
  keep = {},
  submitLabel,
  onSubmit,
  children,
  ...native
}: QueryFormProps) {
  const isPlain = !useHydrated();
  return (
    <form
      method="get"
      noValidate
      {...native}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.(event);
      }}
    >
      {children}
      {isPlain &&
        Object.entries(keep).map(
          ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
        )}
      {isPlain && submitLabel && (
        <Button type="submit" className={styles.submit}>
          {submitLabel}
        </Button>
      )}
    </form>
  );
}
