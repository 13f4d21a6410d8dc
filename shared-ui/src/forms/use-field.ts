import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

export interface FieldProps {
  label: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  /** Adds "(optional)" to the label. */
  optional?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  /** Goes on the whole field, not on the control inside it. */
  className?: string;
  id?: string;
  'aria-describedby'?: string;
}

export interface FieldParts extends FieldProps {
  id: string;
  hintId: string;
  errorId: string;
}

/** Splits a field's props into its layout's and its control's, tied together by ids. */
export function useField<Props extends FieldProps>(props: Props) {
  const generatedId = useId();
  const {
    label,
    hideLabel,
    optional,
    hint,
    error,
    className,
    id = generatedId,
    'aria-describedby': describedBy,
    ...native
  } = props;
  const hintId = `${id}-hint`;
  const errorId = `${id}-error`;
  const field: FieldParts = {
    label,
    hideLabel,
    optional,
    hint,
    error,
    className,
    id,
    hintId,
    errorId,
  };
  const control = {
    id,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': clsx(error && errorId, hint && hintId, describedBy) || undefined,
  };
  return { field, control, native };
}
