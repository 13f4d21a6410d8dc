import { Alert, Button, ChoiceGroup, Dialog, TextArea } from '@efie/shared-ui';
import { useId } from 'react';
import styles from './report-dialog.module.css';
import { reportReasons, type ReportSubject } from './report-rules';
import { useReportForm } from './use-report-form';

interface ReportDialogProps {
  subject: ReportSubject;
  onClose: () => void;
}

export default function ReportDialog({ subject, onClose }: ReportDialogProps) {
  const formId = useId();
  const form = useReportForm(subject, onClose);
  const kind = subject.reviewId ? 'review' : 'listing';

  // A failure is told beside the button, which stays in view when the form scrolls.
  const footer = (
    <div className={styles.form}>
      {form.failure && <Alert tone="error">{form.failure}</Alert>}
      <Button type="submit" form={formId} busy={form.isBusy}>
        Send report
      </Button>
    </div>
  );

  return (
    <Dialog open onClose={onClose} title={`Report this ${kind}`} size="small" footer={footer}>
      <form
        id={formId}
        noValidate
        className={styles.form}
        onSubmit={(event) => void form.submit(event)}
      >
        <ChoiceGroup
          label="What is wrong?"
          name="reason"
          variant="cards"
          options={reportReasons[kind]}
          value={form.values.reason}
          error={form.problems?.reason}
          className={styles.reasons}
          onValueChange={(reason) => form.change({ reason })}
        />
        <TextArea
          label="Details"
          name="details"
          rows={3}
          optional={form.values.reason !== 'other'}
          hint="Only the site's admins read a report."
          value={form.values.details}
          error={form.problems?.details}
          onChange={({ target }) => form.change({ details: target.value })}
        />
      </form>
    </Dialog>
  );
}
