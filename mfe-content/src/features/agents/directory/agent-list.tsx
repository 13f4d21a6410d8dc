import { Button, ErrorState, Skeleton, ui } from '@efie/shared-ui';
import { useState } from 'react';
import { agentsApi, type DirectoryFilters } from '../agents-api';
import type { Directory } from '../types';
import { AgentCard } from './agent-card';
import styles from './directory.module.css';
import type { DirectoryAddress } from './use-directory-address';

const pageSize = 6;

const skeletons = (count: number) =>
  Array.from({ length: count }, (_, position) => <Skeleton key={position} height="18rem" />);

export const AgentSkeletons = () => <div className={styles.grid}>{skeletons(pageSize)}</div>;

interface LaterPageProps {
  filters: DirectoryFilters;
  page: number;
  total: number;
  takesFocus: boolean;
}

function LaterPage({ filters, page, total, takesFocus }: LaterPageProps) {
  const query = agentsApi.useAgentsPageQuery({ ...filters, page: String(page) });

  if (query.currentData) {
    return query.currentData.data.agents.map((agent, position) => (
      <AgentCard key={agent.id} agent={agent} takesFocus={takesFocus && position === 0} />
    ));
  }
  if (query.isFetching) return skeletons(Math.min(pageSize, total - (page - 1) * pageSize));
  return (
    <ErrorState
      title="More agents could not be loaded"
      className={ui.wide}
      onRetry={query.refetch}
    />
  );
}

export function AgentList({ first, address }: { first: Directory; address: DirectoryAddress }) {
  const pageCount = Math.ceil(first.total / pageSize);
  const shown = Math.min(address.page, pageCount);
  // The button may go, so the keyboard carries on from the first agent that it added.
  const [requested, setRequested] = useState<number>();

  function loadMore() {
    setRequested(shown + 1);
    address.showPages(shown + 1);
  }

  return (
    <>
      <div className={styles.grid}>
        {first.agents.map((agent) => (
          <AgentCard key={agent.id} agent={agent} />
        ))}
        {Array.from({ length: shown - 1 }, (_, index) => index + 2).map((page) => (
          <LaterPage
            key={page}
            filters={address.filters}
            page={page}
            total={first.total}
            takesFocus={page === requested}
          />
        ))}
      </div>
      {shown < pageCount && (
        <div className={styles.more}>
          <Button variant="secondary" size="large" onClick={loadMore}>
            Load More
          </Button>
        </div>
      )}
    </>
  );
}
