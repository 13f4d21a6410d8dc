import { useId, useState, useTransition, type ReactNode, type SubmitEvent } from 'react';
import { Button } from '../actions/button';
import { Dialog } from '../dialog/dialog';
import { Alert } from '../feedback/alert';
import styles from './form-dialog.module.css';
import { failureOf, type Outcome } from './outcome';

interface FormDialogProps {
  title: string;
  confirm: string;
  danger?: boolean;
  /** As react-hook-form's `handleSubmit`, it gives nothing when a field is wrong. */
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => Promise<Outcome | undefined>;
  onDone: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A short form that stays open, with what was typed, until it has been saved. */
export function FormDialog(props: FormDialogProps) {
  const { title, confirm, danger, onSubmit, onDone, onClose, children } = props;
  const formId = useId();
  const [failure, setFailure] = useState<string>();
  const [isBusy, startSaving] = useTransition();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isBusy) return;
    const saving = onSubmit(event);
    setFailure(undefined);
    startSaving(async () => {
      const outcome = await saving;
      if (!outcome) return;
      const message = failureOf(outcome);
      if (message) return setFailure(message);
      onClose();
      onDone();
    });
  }

  // A failure is told beside the button, which stays in view when the form scrolls.
  const footer = (
    <>
      {failure && (
        <Alert tone="error" className={styles.failure}>
          {failure}
        </Alert>
      )}
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} variant={danger ? 'danger' : 'primary'} busy={isBusy}>
        {confirm}
      </Button>
    </>
  );

  return (
    <Dialog open onClose={onClose} title={title} footer={footer}>
      <form id={formId} noValidate className={styles.form} onSubmit={submit}>
        {children}
      </form>
    </Dialog>
  );
}
