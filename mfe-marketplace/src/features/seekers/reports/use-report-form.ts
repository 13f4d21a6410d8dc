import { useHost } from '@efie/contract';
import { refusalMessage, storableText } from '@efie/shared-ui';
import { useState, type SubmitEvent } from 'react';
import { focusField } from '../../../shared/forms/focus-field';
import { useFormDraft } from '../../../shared/forms/use-form-draft';
import { reportProblems, type ReportSubject, type ReportValues } from './report-rules';
import { useSendReportMutation } from './send-report';

export function useReportForm(subject: ReportSubject, onSent: () => void) {
  const { toast } = useHost();
  const draft = useFormDraft<ReportValues>(`report:${subject.listingId}:${subject.reviewId ?? ''}`);
  const [values, setValues] = useState({ reason: '', details: '', ...draft.saved });
  const [hasTried, setTried] = useState(false);
  const [send, { error, isLoading }] = useSendReportMutation();
  const problems = reportProblems(values);

  function change(changes: Partial<ReportValues>) {
    setValues({ ...values, ...changes });
    draft.save({ ...values, ...changes });
  }

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setTried(true);
    if (problems.reason) return focusField(event.currentTarget, 'reason');
    if (problems.details) return focusField(event.currentTarget, 'details');

    const details = storableText(values.details);
    const answer = await send({
      listing_id: subject.listingId,
      review_id: subject.reviewId,
      reason: values.reason,
      details,
      request_key: draft.requestKey,
    });
    if (answer.error) return;
    draft.clear();
    toast.success('Thank you. Your report has been sent.');
    onSent();
  }

  return {
    values,
    problems: hasTried ? problems : undefined,
    failure: error && refusalMessage(error, 'Failed to send your report. Please try again.'),
    isBusy: isLoading,
    change,
    submit,
  };
}
