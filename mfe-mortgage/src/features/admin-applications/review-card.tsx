import { useHost } from '@efie/contract';
import {
  ChoiceGroup,
  Disclosure,
  formatDate,
  RecordAction,
  RecordCard,
  TextArea,
} from '@efie/shared-ui';
import { ApplicationFacts, describeLoan } from '../application/application-facts';
import { History, StatusBadge } from '../application/status';
import { useMoveApplicationMutation, type ReviewedApplication } from './review-api';

const moves = ['Under review', 'Approved', 'Declined'].map((value) => ({ value, label: value }));

export function ReviewCard({ application }: { application: ReviewedApplication }) {
  const { id, reference, status, full_name, email, created_at } = application;
  const { toast } = useHost();
  const [move] = useMoveApplicationMutation();

  return (
    <RecordCard
      title={`${reference}, ${full_name}`}
      facts={[describeLoan(application), email, `Submitted ${formatDate(created_at)}`]}
      badges={<StatusBadge status={status} />}
      actions={
        status !== 'Withdrawn' && (
          <RecordAction
            label="Update status"
            about={reference}
            question={`Status of ${reference}`}
            act={({ new_status = '', note }) => move({ application: id, new_status, note })}
            done="Status updated"
            toast={toast}
          >
            <ChoiceGroup
              name="new_status"
              label="Status"
              options={moves}
              defaultValue={status === 'Submitted' ? 'Under review' : status}
            />
            <TextArea
              name="note"
              label="Note"
              optional
              rows={3}
              hint="The applicant is notified and emailed, with this note. Up to 500 characters."
            />
          </RecordAction>
        )
      }
    >
      <ApplicationFacts application={application} />
      {application.steps.length > 0 && (
        <Disclosure summary="History">
          <History application={application} />
        </Disclosure>
      )}
    </RecordCard>
  );
}
