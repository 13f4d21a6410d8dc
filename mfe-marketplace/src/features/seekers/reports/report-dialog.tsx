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
      <form id={formId} noValidate className={styles.form} onSubmit={form.submit}>
        <ChoiceGroup
          label="What is wrong?"
          variant="cards"
          options={reportReasons[kind]}
          className={styles.reasons}
          {...form.field('reason')}
        />
        <TextArea
          label="Details"
          rows={3}
          optional={form.values.reason !== 'other'}
          hint="Only the site's admins read a report."
          {...form.field('details')}
        />
      </form>
    </Dialog>
  );
}
