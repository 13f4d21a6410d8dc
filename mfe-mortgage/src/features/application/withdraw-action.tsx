import { useHost } from '@efie/contract';
import { RecordAction } from '@efie/shared-ui';
import { useWithdrawApplicationMutation } from './applications-api';
import type { Application } from './types';

export function WithdrawAction({ application }: { application: Application }) {
  const { id, reference, status } = application;
  const { toast } = useHost();
  const [withdraw] = useWithdrawApplicationMutation();
  if (status !== 'Submitted' && status !== 'Under review') return null;

  return (
    <RecordAction
      label="Withdraw"
      about={reference}
      danger
      question={`Withdraw ${reference}?`}
      act={() => withdraw({ application: id })}
      done="Application withdrawn"
      toast={toast}
    >
      <p>It will not be reviewed. You cannot undo this, but you can apply again.</p>
    </RecordAction>
  );
}
