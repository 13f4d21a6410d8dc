import type { LucideIcon } from 'lucide-react';
import { useState, useTransition, type ReactNode } from 'react';
import { Button } from '../actions/button';
import { storableText } from '../typing/typed-text';
import { FormDialog } from './form-dialog';
import { failureOf, type Outcome } from './outcome';

interface RecordActionProps {
  label: string;
  /** The card's button, where that says less than the dialog's. */
  button?: string;
  /** What it acts on, which tells one card's button from another's. */
  about: string;
  icon?: LucideIcon;
  danger?: boolean;
  /** The title of a dialog that asks first. The children are its text and its named fields. */
  question?: string;
  children?: ReactNode;
  act: (fields: Partial<Record<string, string>>) => Promise<Outcome>;
  done: string;
  toast: Record<'success' | 'error', (message: string) => void>;
}

const textsOf = (fields: FormData) =>
  Object.fromEntries([...fields].map(([name, value]) => [name, storableText(value as string)]));

/** A button on a card that makes one change, and says how it went. */
export function RecordAction(props: RecordActionProps) {
  const { label, about, icon, danger, question, children, act, done, toast } = props;
  const { button = label } = props;
  const [isAsking, setAsking] = useState(false);
  const [isBusy, startActing] = useTransition();

  async function actAtOnce() {
    const failure = failureOf(await act({}));
    if (failure) toast.error(failure);
    else toast.success(done);
  }

  return (
    <>
      <Button
        variant="secondary"
        size="small"
        icon={icon}
        busy={isBusy}
        aria-label={`${button}: ${about}`}
        onClick={() => (question ? setAsking(true) : startActing(actAtOnce))}
      >
        {button}
      </Button>
      {question && isAsking && (
        <FormDialog
          title={question}
          confirm={label}
          danger={danger}
          onSubmit={(event) => act(textsOf(new FormData(event.currentTarget)))}
          onDone={() => toast.success(done)}
          onClose={() => setAsking(false)}
        >
          {children}
        </FormDialog>
      )}
    </>
  );
}
