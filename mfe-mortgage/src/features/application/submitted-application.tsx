import { useAuth, useHost } from '@efie/contract';
import {
  Alert,
  ButtonLink,
  Card,
  EmptyState,
  ErrorState,
  PageHeader,
  Skeleton,
} from '@efie/shared-ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { FileQuestionMark, LockKeyhole } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { ApplicationFee } from '../payment/application-fee';
import { applicationAddress, useTabAddress } from '../../shared/addresses';
import { ApplicationFacts, describeLoan } from './application-facts';
import styles from './application.module.css';
import { useMyMortgageApplicationsQuery } from './applications-api';
import { History, statuses } from './status';
import type { Application } from './types';
import { WithdrawAction } from './withdraw-action';

function TabButton() {
  const tab = useTabAddress();
  return (
    tab && (
      <ButtonLink to={tab} variant="secondary">
        All my applications
      </ButtonLink>
    )
  );
}

function Details({ application }: { application: Application }) {
  const { reference, status } = application;
  // The form's button had the focus, and has gone.
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <PageHeader
        title={`Application ${reference}`}
        lead={describeLoan(application)}
        actions={<TabButton />}
      />
      <div className={styles.layout}>
        <div className={styles.column}>
          <Alert
            ref={notice}
            tabIndex={-1}
            className={styles.notice}
            tone={status === 'Submitted' || status === 'Approved' ? 'success' : 'info'}
            title={status}
          >
            {statuses[status].meaning}
          </Alert>
          <Card as="section" className={styles.panel}>
            <h2>Processing fee</h2>
            <ApplicationFee application={application} />
          </Card>
          <Card as="section" className={styles.panel}>
            <h2>What you sent</h2>
            <ApplicationFacts application={application} />
          </Card>
        </div>
        <Card as="section" className={styles.panel}>
          <h2>Progress</h2>
          <History application={application} />
          <WithdrawAction application={application} />
        </Card>
      </div>
    </>
  );
}

export function SubmittedApplication({ id }: { id: number }) {
  const { status, user } = useAuth();
  const login = useHost().link('account.login@1', { from: applicationAddress(id) });
  const { currentData, isError, refetch } = useMyMortgageApplicationsQuery(
    user ? { application: id } : skipToken,
  );

  if (status === 'signed-out') {
    return (
      <EmptyState
        headingLevel={1}
        icon={LockKeyhole}
        title="Log in to see your application"
        action={login && <ButtonLink to={login}>Log in</ButtonLink>}
      />
    );
  }
  if (!currentData) {
    return isError ? (
      <ErrorState headingLevel={1} title="Failed to load the application" onRetry={refetch} />
    ) : (
      <Skeleton height="32rem" className={styles.waiting} />
    );
  }

  const [application] = currentData.items;
  return application ? (
    <Details application={application} />
  ) : (
    <EmptyState
      headingLevel={1}
      icon={FileQuestionMark}
      title="Application not found"
      text="Check that you are logged in to the account that applied."
      action={<TabButton />}
    />
  );
}
