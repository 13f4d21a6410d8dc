import { useHost } from '@efie/contract';
import { RecordAction } from '@efie/shared-ui';
import { RotateCw } from 'lucide-react';
import { useRetryMailMutation, type UnsentMail } from './mail-api';

/** Without a mail, it is for all that is waiting. */
export function RetryButton({ mail }: { mail?: UnsentMail }) {
  const [retry] = useRetryMailMutation();
  return (
    <RecordAction
      label={mail ? 'Retry now' : 'Retry all'}
      about={mail ? `${mail.subject}, to ${mail.address}` : 'waiting email'}
      icon={RotateCw}
      act={() => retry({ mail_id: mail?.id })}
      done="Trying again."
      toast={useHost().toast}
    />
  );
}
