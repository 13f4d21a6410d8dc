import { useHost } from '@efie/contract';
import { refusalMessage, storableText } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { useFormDraft } from '../../../shared/forms/use-form-draft';
import { reportProblems, type ReportSubject, type ReportValues } from './report-rules';
import { useSendReportMutation } from './send-report';

export function useReportForm(subject: ReportSubject, onSent: () => void) {
  const { toast } = useHost();
  const draft = useFormDraft<ReportValues>(`report:${subject.listingId}:${subject.reviewId ?? ''}`);
  const form = useCheckedForm({ reason: '', details: '', ...draft.saved }, reportProblems);
  const [send, { error, isLoading }] = useSendReportMutation();

  const submit = form.handleSubmit(async ({ reason, details }) => {
    const answer = await send({
      listing_id: subject.listingId,
      review_id: subject.reviewId,
      reason,
      details: storableText(details),
      request_key: draft.requestKey,
    });
    if (answer.error) return;
    draft.clear();
    toast.success('Thank you. Your report has been sent.');
    onSent();
  });

  return {
    values: form.values,
    field: (name: keyof ReportValues) => form.field(name, () => draft.save(form.getValues())),
    failure: error && refusalMessage(error, 'Failed to send your report. Please try again.'),
    isBusy: isLoading,
    submit,
  };
}
