import { Alert, TextArea, TextField } from '@efie/shared-ui';
import { useFormContext } from 'react-hook-form';
import { readableMessage } from '../booking-wording';
import type { BookingChange } from './booking-state';
import { changeWording } from './change-wording';

interface ChangeFieldsProps {
  change: BookingChange;
  needsMeeting: boolean;
  /** Of the last attempt. */
  error: unknown;
}

/** What every change asks for, and why it failed. */
export function ChangeFields({ change, needsMeeting, error }: ChangeFieldsProps) {
  const { register, formState } = useFormContext<{ meeting: string; note: string }>();
  const wording = changeWording[change];

  return (
    <>
      {needsMeeting && (
        <TextField
          label="Video link or WhatsApp number"
          required
          autoCapitalize="none"
          error={formState.errors.meeting?.message}
          {...register('meeting')}
        />
      )}
      <TextArea
        label={wording.note}
        optional
        rows={3}
        error={formState.errors.note?.message}
        {...register('note')}
      />
      {error !== undefined && (
        <Alert tone="error" title={wording.failed}>
          {readableMessage(error)}
        </Alert>
      )}
    </>
  );
}
