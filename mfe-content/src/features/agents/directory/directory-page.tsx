import {
  Breadcrumbs,
  ButtonLink,
  Container,
  EmptyState,
  ErrorState,
  PageHeader,
  pluralise,
  ProgressiveButton,
  ui,
} from '@efie/shared-ui';
import { useHost } from '@efie/contract';
import { UserSearch } from 'lucide-react';
import page from '../../../shared/page.module.css';
import { withStore } from '../../../with-store';
import { agentsApi } from '../agents-api';
import { AgentList, AgentSkeletons } from './agent-list';
import { Filters } from './directory-filters';
import styles from './directory.module.css';
import { useDirectoryAddress, type DirectoryAddress } from './use-directory-address';

function NoAgents({ address: { filters, setFilters } }: { address: DirectoryAddress }) {
  const properties = useHost().link('marketplace.search@1', {});
  const action =
    filters.search || filters.expertise || filters.location ? (
      <ProgressiveButton
        to="/agents"
        onClick={() => setFilters({ search: '', expertise: '', location: '' })}
      >
        Show all agents
      </ProgressiveButton>
    ) : (
      properties && <ButtonLink to={properties}>Browse Properties</ButtonLink>
    );
  return (
    <EmptyState icon={UserSearch} title="No agents found matching your criteria." action={action} />
  );
}

function DirectoryPage() {
  const address = useDirectoryAddress();
  // While the next results load, `data` still holds the last ones.
  const { data, currentData, isFetching, refetch } = agentsApi.useAgentsPageQuery(address.filters);
  const directory = (isFetching || address.page > 1 ? data : currentData)?.data;

  return (
    <Container className={ui.page}>
      <Breadcrumbs
        className={page.breadcrumbs}
        items={[{ label: 'Home', to: '/' }, { label: 'Agents' }]}
      />
      <PageHeader
        title="Find an Agent"
        lead="Someone who knows the area. Ratings and sales come from their listings here."
      />
      <Filters address={address} directory={data?.data} />
      <p role="status" className={styles.count}>
        {directory && pluralise(directory.total, 'agent')}
      </p>
      <div aria-busy={isFetching} className={styles.results}>
        {!directory && isFetching && <AgentSkeletons />}
        {!directory && !isFetching && (
          <ErrorState title="Agents could not be loaded" onRetry={refetch} />
        )}
        {directory?.total === 0 && <NoAgents address={address} />}
        {!!directory?.total && (
          <AgentList
            key={JSON.stringify(address.typed)}
            directory={directory}
            address={address}
            onRetry={currentData || isFetching ? undefined : refetch}
          />
        )}
      </div>
    </Container>
  );
}

export default withStore(DirectoryPage);
