import { useAuth, useHost } from '@efie/contract';
import { Badge, ButtonLink, formatDate, RecordCard } from '@efie/shared-ui';
import { roles } from './roles';
import { UserActions } from './user-actions';
import type { ManagedUser } from './users-api';

export function UserCard({ user }: { user: ManagedUser }) {
  const { id, name, email, role, suspendedAt, suspensionReason } = user;
  const isSelf = useAuth().user?.id === id;
  const listings = useHost().link('marketplace.admin-listings@1', { lister: id });

  const badges = (
    <>
      <Badge tone={role === 'admin' ? 'accent' : role === 'landlord' ? 'primary' : 'neutral'}>
        {roles.find(({ value }) => value === role)?.label}
      </Badge>
      {isSelf && <Badge>You</Badge>}
      {!user.isConfirmed && <Badge tone="warning">Email not confirmed</Badge>}
      {suspendedAt && <Badge tone="error">Suspended on {formatDate(suspendedAt)}</Badge>}
    </>
  );
  const actions = (
    <>
      {!isSelf && <UserActions user={user} />}
      {listings && role !== 'user' && (
        <ButtonLink to={listings} variant="ghost" size="small" aria-label={`Listings of ${email}`}>
          Listings
        </ButtonLink>
      )}
    </>
  );

  return (
    <RecordCard
      title={name ?? email}
      facts={[name && email, `Joined ${formatDate(user.joinedAt)}`]}
      badges={badges}
      actions={actions}
    >
      {suspensionReason && <p>Reason: {suspensionReason}</p>}
    </RecordCard>
  );
}
