import { pageArguments, usePageTitle } from '@efie/contract';
import {
  Breadcrumbs,
  ButtonLink,
  Container,
  EmptyState,
  ErrorState,
  Skeleton,
  ui,
} from '@efie/shared-ui';
import { UserSearch } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { withStore } from '../../../with-store';
import { agentsApi } from '../agents-api';
import { AgentDetails } from './agent-details';
import styles from './agent-page.module.css';

function AgentPage() {
  const values = pageArguments({ agent: 'path.id' }, useParams(), new URLSearchParams());
  const { currentData, isFetching, refetch } = agentsApi.useAgentPageQuery(
    values as { agent: string },
  );
  const agent = currentData?.data;
  usePageTitle(currentData?.title);

  function content() {
    if (agent) return <AgentDetails agent={agent} />;
    if (isFetching) return <Skeleton height="30rem" />;
    if (!currentData) {
      return (
        <ErrorState headingLevel={1} title="This agent could not be loaded" onRetry={refetch} />
      );
    }
    return (
      <EmptyState
        headingLevel={1}
        icon={UserSearch}
        title="Agent not found"
        text="They may have left the site, or the address may be mistyped."
        action={<ButtonLink to="/agents">See all agents</ButtonLink>}
      />
    );
  }

  return (
    <Container className={ui.page}>
      <Breadcrumbs
        className={styles.breadcrumbs}
        items={[
          { label: 'Home', to: '/' },
          { label: 'Agents', to: '/agents' },
          { label: agent?.name ?? 'Agent' },
        ]}
      />
      {content()}
    </Container>
  );
}

export default withStore(AgentPage);
