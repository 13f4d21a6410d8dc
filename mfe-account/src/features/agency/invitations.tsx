import { useHost } from '@efie/contract';
import { RecordAction, RecordCard, Records } from '@efie/shared-ui';
import { Check, X } from 'lucide-react';
import { useAnswerInvitationMutation, type Membership } from './agency-api';

export function Invitations({ invitations }: Pick<Membership, 'invitations'>) {
  const { auth, toast } = useHost();
  const [answer] = useAnswerInvitationMutation();

  async function join(agency: number) {
    const outcome = await answer({ agency, accepts: true });
    await auth.refresh();
    return outcome;
  }

  return (
    <Records aria-label="Invitations">
      {invitations.map(({ id, name, ownerName }) => (
        <RecordCard
          key={id}
          title={`${name} invites you to join`}
          facts={[`Owned by ${ownerName}`]}
          actions={
            <>
              <RecordAction
                label="Accept"
                about={name}
                icon={Check}
                act={() => join(id)}
                done={`You have joined ${name}.`}
                toast={toast}
              />
              <RecordAction
                label="Decline"
                about={name}
                icon={X}
                act={() => answer({ agency: id, accepts: false })}
                done="Declined."
                toast={toast}
              />
            </>
          }
        >
          <p>
            What you list from then on is the agency’s, with its leads and viewings. Its owner sees
            them, and keeps them if you leave. What you have listed so far stays your own. Your name
            is shown on the agency’s public page.
          </p>
        </RecordCard>
      ))}
    </Records>
  );
}
