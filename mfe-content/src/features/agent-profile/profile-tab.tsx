import { useAuth, type User } from '@efie/contract';
import { Alert, ButtonLink, Pending, TabHeading, ui } from '@efie/shared-ui';
import { withStore } from '../../with-store';
import { Standing } from '../agents/standing';
import type { Agent } from '../agents/types';
import { useOwnAgentQuery } from './profile-api';
import { ProfileForm } from './profile-form';

function verificationOf({ isVerified, licenceNumber }: Agent) {
  if (isVerified) return 'You are a verified agent';
  return licenceNumber
    ? 'Your licence is waiting for an admin to check it'
    : 'Add your licence number to be verified';
}

function Status({ agent }: { agent: Agent | null }) {
  if (!agent) {
    return (
      <Alert title="You have no agent profile yet">
        Publishing one puts you in the directory, where anyone can write to you or book a
        consultation. It stays for as long as your account does.
      </Alert>
    );
  }
  return (
    <Alert tone={agent.isVerified ? 'success' : 'info'} title={verificationOf(agent)}>
      <Standing agent={agent} />
      <p>Your rating comes from reviews of your listings, and your sales from those marked sold.</p>
    </Alert>
  );
}

function OwnProfile({ user }: { user: User }) {
  const { data: agent, ...query } = useOwnAgentQuery(user.id);
  return (
    <>
      <TabHeading
        title="Agent Profile"
        lead="Everything here is public, and your listings link to it."
        action={
          agent && (
            <ButtonLink to={`/agents/${agent.id}`} variant="secondary">
              View your page
            </ButtonLink>
          )
        }
      />
      {agent !== undefined ? (
        <div className={ui.stack4}>
          <Status agent={agent} />
          <ProfileForm user={user} agent={agent} reload={query.refetch} />
        </div>
      ) : (
        <Pending query={query} height="30rem" title="Your profile could not be loaded" />
      )}
    </>
  );
}

function ProfileTab() {
  const { user } = useAuth();
  return user && <OwnProfile user={user} />;
}

export default withStore(ProfileTab);
