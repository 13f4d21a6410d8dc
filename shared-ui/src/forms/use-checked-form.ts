import { useForm, useWatch } from 'react-hook-form';
import type { DefaultValues, FieldErrors, FieldValues, Path, UseFormProps } from 'react-hook-form';

/** react-hook-form, for a form that is read by a function of its own and shows results as it is typed. */
export function useCheckedForm<Values extends FieldValues>(
  start: Values,
  messagesFor: (values: Values) => Partial<Record<string, string>>,
  options?: UseFormProps<Values>,
) {
  const form = useForm<Values>({
    ...options,
    defaultValues: start as DefaultValues<Values>,
    resolver(values) {
      const found = Object.entries(messagesFor(values)).filter(([, message]) => message);
      const errors = found.map(([name, message]) => [name, { type: 'validate', message }]);
      return found.length === 0
        ? { values, errors: {} }
        : { values: {}, errors: Object.fromEntries(errors) as FieldErrors<Values> };
    },
  });
  // One field can put another right.
  const deps = form.formState.isSubmitted ? Object.keys(start) : undefined;
  const field = (name: Path<Values>, onChange?: () => void) => ({
    ...form.register(name, { onChange, deps: deps as Path<Values>[] }),
    error: form.getFieldState(name, form.formState).error?.message,
  });
  return { ...form, field, values: useWatch({ control: form.control }) as Values };
}
