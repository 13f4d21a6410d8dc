import { useAuth } from '@efie/contract';
import {
  Alert,
  ButtonLink,
  formatDate,
  RecordCard,
  RecordList,
  TabHeading,
  ui,
  useListAddress,
} from '@efie/shared-ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { FileText, Plus } from 'lucide-react';
import { withStore } from '../../with-store';
import { ApplicationFee } from '../payment/application-fee';
import { applicationAddress, formAddress } from '../../shared/addresses';
import { describeLoan } from './application-facts';
import styles from './application.module.css';
import { useApplicantQuery, useMyMortgageApplicationsQuery } from './applications-api';
import { browserDraft } from './browser-draft';
import { StatusBadge, statuses } from './status';
import type { Application } from './types';

const empty = {
  icon: FileText,
  title: 'No applications yet',
  text: 'Work out a loan in the mortgage calculator, then choose Apply Now.',
};

function ApplicationCard({ application }: { application: Application }) {
  const { id, reference, status, steps, created_at } = application;
  return (
    <RecordCard
      title={describeLoan(application)}
      facts={[reference, `Submitted ${formatDate(created_at)}`]}
      badges={<StatusBadge status={status} />}
      actions={
        <ButtonLink
          to={applicationAddress(id)}
          variant="secondary"
          size="small"
          aria-label={`View details: ${reference}`}
        >
          View details
        </ButtonLink>
      }
    >
      <p>{steps.at(-1)?.note ?? statuses[status].meaning}</p>
      <div>
        <p className={ui.note}>Processing fee</p>
        <ApplicationFee application={application} />
      </div>
    </RecordCard>
  );
}

function ApplicationsTab() {
  const { user } = useAuth();
  const address = useListAddress();
  const result = useMyMortgageApplicationsQuery({ page: address.query.page });
  const { data: applicant } = useApplicantQuery(user?.id ?? skipToken);
  const hasDraft = Boolean(applicant?.draft ?? browserDraft.read());

  return (
    <>
      <TabHeading
        title="Mortgage Applications"
        action={
          !hasDraft && (
            <ButtonLink to={formAddress} icon={Plus}>
              New application
            </ButtonLink>
          )
        }
      />
      {hasDraft && (
        <Alert
          className={styles.draft}
          action={
            <ButtonLink to={formAddress} size="small">
              Continue
            </ButtonLink>
          }
        >
          You have a draft that has not been submitted.
        </Alert>
      )}
      <RecordList address={address} result={result} noun="application" empty={empty}>
        {(application) => <ApplicationCard key={application.id} application={application} />}
      </RecordList>
    </>
  );
}

export default withStore(ApplicationsTab);
