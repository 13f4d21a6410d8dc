import {
  Badge,
  formatDate,
  RecordCard,
  RecordFilters,
  RecordList,
  SampleBadge,
  TabHeading,
  useListAddress,
} from '@efie/shared-ui';
import { BadgeCheck } from 'lucide-react';
import { withStore } from '../../with-store';
import { useAdminAgentsQuery, type AgentToVerify } from './agents-api';
import { VerificationAction } from './verification-action';

const views = { waiting: 'To verify', verified: 'Verified', unlicensed: 'No licence' };

const empty = {
  icon: BadgeCheck,
  title: 'No agents here',
  text: 'An agent is ready to verify once their profile has a licence number.',
};

function AgentCard({ agent }: { agent: AgentToVerify }) {
  const { name, title, licenceNumber, areas, verifiedAt, isSample } = agent;
  return (
    <RecordCard
      title={name}
      facts={[licenceNumber && `Licence ${licenceNumber}`, title, areas.join(', ')]}
      actions={<VerificationAction agent={agent} />}
      badges={
        <>
          {verifiedAt && <Badge tone="success">Verified on {formatDate(verifiedAt)}</Badge>}
          {isSample && <SampleBadge />}
        </>
      }
    />
  );
}

function AgentsTab() {
  const address = useListAddress(views);
  const result = useAdminAgentsQuery(address.query);
  return (
    <>
      <TabHeading
        title="Agents"
        lead="A verification is for one name and one licence, and goes if the agent changes either."
      />
      <RecordFilters address={address} searchLabel="Search by name or licence" />
      <RecordList address={address} result={result} noun="agent" empty={empty}>
        {(agent) => <AgentCard key={agent.id} agent={agent} />}
      </RecordList>
    </>
  );
}

export default withStore(AgentsTab);
