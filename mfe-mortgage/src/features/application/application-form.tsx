import { useAuth, useHost } from '@efie/contract';
import { Alert, Button, Card, RecordAction, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import type { LendersAndFees } from '../../shared/with-lenders-and-fees';
import type { Earnings } from './answers';
import styles from './application.module.css';
import type { Applicant } from './applications-api';
import { LoanSummary } from './loan-summary';
import { ApplicantQuestions, LoanQuestions } from './question-cards';
import { useApplicationForm } from './use-application-form';

interface ApplicationFormProps {
  settings: LendersAndFees;
  /** Absent for a visitor. */
  applicant?: Applicant;
  earnings: Earnings;
}

export function ApplicationForm({ settings, applicant, earnings }: ApplicationFormProps) {
  const { user } = useAuth();
  const { link, toast } = useHost();
  const form = useApplicationForm(settings, earnings, applicant);
  const privacy = link('content.privacy@1', {});

  return (
    <div className={styles.column}>
      {form.isResumed && (
        <Alert
          action={
            <RecordAction
              label="Start again"
              about="this application"
              danger
              question="Discard your draft?"
              act={form.startAgain}
              done="Draft discarded"
              toast={toast}
            >
              <p>What you have typed will be deleted.</p>
            </RecordAction>
          }
        >
          We kept your draft. It has not been submitted yet.
        </Alert>
      )}
      <form noValidate className={styles.layout} onSubmit={(event) => void form.submit(event)}>
        <div className={styles.column}>
          <LoanQuestions form={form} lenders={settings.lenders} />
          <ApplicantQuestions form={form} />
        </div>
        <Card as="section" className={`${styles.panel} ${styles.summary}`}>
          <h2>Summary</h2>
          <LoanSummary reading={form.reading} />
          {form.failure && <Alert tone="error">{form.failure}</Alert>}
          <Button type="submit" block busy={form.isSubmitting}>
            {user ? 'Submit application' : 'Log in to submit'}
          </Button>
          {user && (
            <Button variant="secondary" block busy={form.isSaving} onClick={() => void form.save()}>
              Save and finish later
            </Button>
          )}
          <p className={ui.note}>
            Submitting charges nothing: any fee is paid afterwards. Only you and our admins can read
            your application. Until you send it, this browser keeps it for a day.{' '}
            {privacy && <Link to={privacy}>Privacy Policy</Link>}
          </p>
        </Card>
      </form>
    </div>
  );
}
