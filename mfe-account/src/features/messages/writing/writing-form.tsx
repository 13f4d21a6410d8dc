import { privateStoragePrefix, useAuth } from '@efie/contract';
import {
  Alert,
  Button,
  refusalMessage,
  TextArea,
  TextField,
  ui,
  useStoredDraft,
} from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { Send } from 'lucide-react';
import { useForm } from 'react-hook-form';
import type { Writing } from '../types';
import styles from './writing-form.module.css';
import { writingSchema, type HeadingField } from './writing-rules';

interface WritingFormProps {
  draftName: string;
  heading?: HeadingField;
  label?: string;
  hint?: string;
  submitLabel: string;
  failure?: string;
  /** Rejects with the query's error. */
  onSend: (writing: Writing) => Promise<void>;
}

const blank = { heading: '', message: '' };

/** The one form for a reply, a message to the admin and an announcement. */
export function WritingForm(props: WritingFormProps) {
  const { draftName, heading, hint, submitLabel, onSend } = props;
  const { label = 'Message', failure = 'Failed to send message' } = props;
  const { user } = useAuth();
  // Both sides of a conversation may use one phone.
  const draft = useStoredDraft<typeof blank>(privateStoragePrefix, `${user?.id} ${draftName}`);
  const { register, handleSubmit, getValues, reset, setError, formState } = useForm({
    resolver: zodResolver(writingSchema(heading)),
    defaultValues: { ...blank, ...draft.saved },
  });
  const { errors, isSubmitting } = formState;

  const submit = handleSubmit(async (typed) => {
    try {
      await onSend({ ...typed, requestKey: draft.requestKey });
      draft.clear();
      reset(blank);
    } catch (error) {
      setError('root', { message: refusalMessage(error as Error, 'Please try again.') });
    }
  });

  return (
    <form
      noValidate
      className={ui.stack3}
      onChange={() => draft.save(getValues())}
      onSubmit={(event) => void submit(event)}
    >
      {heading && (
        <TextField
          {...heading}
          data-autofocus
          autoComplete="off"
          readOnly={isSubmitting}
          error={errors.heading?.message}
          {...register('heading')}
        />
      )}
      <TextArea
        label={label}
        hint={hint}
        rows={heading ? 6 : 3}
        readOnly={isSubmitting}
        error={errors.message?.message}
        {...register('message')}
      />
      {errors.root && (
        <Alert tone="error" title={failure}>
          {errors.root.message}
        </Alert>
      )}
      <Button type="submit" icon={Send} busy={isSubmitting} className={styles.send}>
        {submitLabel}
      </Button>
    </form>
  );
}
