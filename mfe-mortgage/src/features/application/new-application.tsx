import { useAuth } from '@efie/contract';
import { PageHeader, Pending } from '@efie/shared-ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { WithLendersAndFees, type LendersAndFees } from '../../shared/with-lenders-and-fees';
import type { Earnings } from './answers';
import { ApplicationForm } from './application-form';
import { useApplicantQuery } from './applications-api';

export function NewApplication({ earnings }: { earnings: Earnings }) {
  const { status, user } = useAuth();
  const { currentData: applicant, ...query } = useApplicantQuery(user?.id ?? skipToken);

  function form(settings: LendersAndFees) {
    if (applicant || status === 'signed-out') {
      return (
        <ApplicationForm
          key={user?.id}
          settings={settings}
          applicant={applicant}
          earnings={earnings}
        />
      );
    }
    return (
      <Pending
        query={query}
        height="32rem"
        title="Failed to look for your draft"
        headingLevel={2}
      />
    );
  }

  return (
    <>
      <PageHeader
        title="Mortgage Application"
        lead="Tell us about the loan you want. Our team reviews it, and you follow the answer in your dashboard."
      />
      <WithLendersAndFees headingLevel={2}>{form}</WithLendersAndFees>
    </>
  );
}
