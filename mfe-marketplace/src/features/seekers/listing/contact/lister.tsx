import { useHost } from '@efie/contract';
import { Avatar, Badge, SampleBadge, ui } from '@efie/shared-ui';
import { BadgeCheck } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { Listing, ListingAgent } from '../../../../shared/listing/types';
import styles from './lister.module.css';

function AgentName({ agent }: { agent: ListingAgent }) {
  const page = useHost().link('content.agent@1', { id: agent.id });
  return page ? <Link to={page}>{agent.name}</Link> : agent.name;
}

export function Lister({ listing }: { listing: Listing }) {
  const { contact, agent } = listing;
  const name = contact?.name ?? agent?.name;
  if (!name) return null;
  // The contact may be a caretaker, who must not borrow the agent's portrait or verification.
  const profile = agent?.name === name ? agent : undefined;

  return (
    <div className={styles.lister}>
      <Avatar name={name} src={profile?.imageUrl} size={56} />
      <div className={styles.text}>
        <strong>{profile ? <AgentName agent={profile} /> : name}</strong>
        <p className={ui.note}>
          {profile
            ? profile.title
            : agent && (
                <>
                  Listed by <AgentName agent={agent} />
                </>
              )}
        </p>
        {profile?.isVerified && profile.licenceNumber && (
          <p className={ui.note}>Licence {profile.licenceNumber}</p>
        )}
        <div className={styles.badges}>
          {profile?.isVerified && (
            <Badge tone="success" icon={BadgeCheck}>
              Verified agent
            </Badge>
          )}
          {listing.hasVerifiedNumber && (
            <Badge tone="success" icon={BadgeCheck}>
              Verified number
            </Badge>
          )}
          {listing.isSample && <SampleBadge />}
        </div>
      </div>
    </div>
  );
}
