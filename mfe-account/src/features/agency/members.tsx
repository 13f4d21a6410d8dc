import { useAuth, useHost } from '@efie/contract';
import {
  Badge,
  formatDate,
  RecordAction,
  RecordCard,
  Records,
  TextField,
  ui,
} from '@efie/shared-ui';
import { UserMinus, UserPlus, X } from 'lucide-react';
import {
  useCancelInvitationMutation,
  useInviteAgentMutation,
  useRemoveAgentMutation,
  type Agency,
  type Member,
} from './agency-api';

function RemoveAction({ member, isSelf }: { member: Member; isSelf: boolean }) {
  const { auth, toast } = useHost();
  const [remove] = useRemoveAgentMutation();
  return (
    <RecordAction
      danger
      label={isSelf ? 'Leave' : 'Remove'}
      about={member.name}
      icon={UserMinus}
      question={isSelf ? 'Leave this agency?' : `Remove ${member.name} from the agency?`}
      act={() => remove({ agent: member.id }).finally(() => void auth.refresh())}
      done={isSelf ? 'You have left the agency.' : `${member.name} is no longer in the agency.`}
      toast={toast}
    >
      <p>
        {isSelf
          ? 'The agency’s listings, leads and viewings go to its owner, and you will no longer see them.'
          : 'Their access ends at once. The listings, leads and viewings in their charge come to you.'}
      </p>
    </RecordAction>
  );
}

export function Members({ agency: { members, invited, ownerId } }: { agency: Agency }) {
  const { toast } = useHost();
  const userId = useAuth().user?.id;
  const [invite] = useInviteAgentMutation();
  const [cancel] = useCancelInvitationMutation();
  const isOwner = userId === ownerId;

  return (
    <section className={ui.stack3}>
      <div className={ui.row3}>
        <h2 className={ui.large}>Agents</h2>
        {isOwner && (
          <RecordAction
            label="Invite"
            about="an agent"
            icon={UserPlus}
            question="Invite an agent"
            act={({ email = '' }) => invite({ email })}
            done="The invitation is on its way."
            toast={toast}
          >
            <TextField
              name="email"
              label="Email"
              type="email"
              autoComplete="off"
              hint="They log in or register with this address, and have 14 days to accept."
            />
          </RecordAction>
        )}
      </div>
      <Records>
        {members.map((member) => (
          <RecordCard
            key={member.id}
            title={member.name}
            facts={[member.email, `Joined ${formatDate(member.joinedAt)}`]}
            badges={member.id === ownerId && <Badge tone="primary">Owner</Badge>}
            actions={
              member.id !== ownerId &&
              (isOwner || member.id === userId) && (
                <RemoveAction member={member} isSelf={!isOwner} />
              )
            }
          />
        ))}
        {invited.map((email) => (
          <RecordCard
            key={email}
            title={email}
            badges={<Badge tone="warning">Invited</Badge>}
            actions={
              <RecordAction
                label="Cancel"
                about={email}
                icon={X}
                act={() => cancel({ email })}
                done="The invitation is cancelled."
                toast={toast}
              />
            }
          />
        ))}
      </Records>
    </section>
  );
}
