import { Alert, Button, TextField, ui } from '@efie/shared-ui';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { longestName } from './saved-search';

interface NameFormProps {
  /** Shown until the user types, so it may still change after the form has opened. */
  suggestion: string;
  submitLabel: string;
  isBusy: boolean;
  failure: ReactNode;
  onSubmit: (name: string) => unknown;
  children?: ReactNode;
}

function problemWith(name: string) {
  if (!name) return 'Name is required';
  return [...name].length > longestName ? `Use at most ${longestName} characters` : undefined;
}

export function NameForm(props: NameFormProps) {
  const { suggestion, submitLabel, isBusy, failure, onSubmit, children } = props;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const text = typed ?? [...suggestion].slice(0, longestName).join('');

  // The form may arrive after its dialog has opened and placed the focus.
  useEffect(() => field.current?.focus(), []);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const name = text.replace(/\p{Cc}/gu, ' ').trim();
    const found = problemWith(name);
    setProblem(found);
    if (found) field.current?.focus();
    else if (!isBusy) onSubmit(name);
  }

  return (
    <form noValidate onSubmit={submit} className={ui.stack4}>
      <TextField
        ref={field}
        label="Name"
        required
        autoComplete="off"
        value={text}
        error={problem}
        onChange={({ target }) => {
          setTyped(target.value);
          setProblem(undefined);
        }}
      />
      {children}
      {failure && <Alert tone="error">{failure}</Alert>}
      <Button type="submit" block busy={isBusy}>
        {submitLabel}
      </Button>
    </form>
  );
}
