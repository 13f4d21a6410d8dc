import { mayEnter, useAuth, useHost } from '@efie/contract';
import {
  Button,
  ButtonLink,
  EmptyState,
  formatPhone,
  Pending,
  RecordAction,
  RecordCard,
  Records,
  TabHeading,
  ui,
} from '@efie/shared-ui';
import { Pencil, Users } from 'lucide-react';
import { useState } from 'react';
import { withStore } from '../../with-store';
import { useCloseAgencyMutation, useOwnAgencyQuery, type Agency } from './agency-api';
import { AgencyDialog } from './agency-dialog';
import { Invitations } from './invitations';
import { Members } from './members';

function AgencyCard({ agency, onEdit }: { agency: Agency; onEdit: () => void }) {
  const { link, toast } = useHost();
  const isOwner = useAuth().user?.id === agency.ownerId;
  const [close] = useCloseAgencyMutation();
  const page = link('marketplace.agency@1', { id: agency.id });
  const look = { variant: 'secondary', size: 'small' } as const;

  return (
    <RecordCard
      title={agency.name}
      facts={[agency.phone && formatPhone(agency.phone)]}
      picture={agency.logoUrl && <img src={agency.logoUrl} alt="" />}
      actions={
        <>
          {page && (
            <ButtonLink {...look} to={page}>
              Public page
            </ButtonLink>
          )}
          {isOwner && (
            <>
              <Button {...look} icon={Pencil} onClick={onEdit}>
                Edit
              </Button>
              <RecordAction
                danger
                label="Close agency"
                about={agency.name}
                question="Close this agency?"
                act={() => close(undefined)}
                done="The agency is closed."
                toast={toast}
              >
                <p>
                  Its page goes, and its agents lose their access. All its listings, leads and
                  viewings become your own.
                </p>
              </RecordAction>
            </>
          )}
        </>
      }
    >
      <p className={ui.note}>The public page shows the agents, and the listings on the market.</p>
    </RecordCard>
  );
}

function AgencyTab() {
  const isLister = mayEnter(useAuth(), 'landlord');
  const { data, ...query } = useOwnAgencyQuery(undefined, { refetchOnMountOrArgChange: true });
  const [isEditing, setEditing] = useState(false);
  const edit = () => setEditing(true);

  return (
    <>
      <TabHeading title="Agency" />
      {!data && <Pending query={query} height="20rem" />}
      {data && (
        <div className={ui.stack5}>
          {data.invitations.length > 0 && <Invitations invitations={data.invitations} />}
          {data.agency ? (
            <>
              <Records>
                <AgencyCard agency={data.agency} onEdit={edit} />
              </Records>
              <Members agency={data.agency} />
            </>
          ) : (
            data.invitations.length === 0 && (
              <EmptyState
                headingLevel={3}
                icon={Users}
                title={isLister ? 'Work as a team' : 'You have no invitation'}
                text={
                  isLister
                    ? 'Start an agency and invite your agents. Each has their own listings, leads and diary, and you see them all. Your listings become the agency’s.'
                    : 'To join an agency, ask its owner to invite the address that you log in with.'
                }
                action={isLister && <Button onClick={edit}>Start an agency</Button>}
              />
            )
          )}
          {isEditing && <AgencyDialog agency={data.agency} onClose={() => setEditing(false)} />}
        </div>
      )}
    </>
  );
}

export default withStore(AgencyTab);
