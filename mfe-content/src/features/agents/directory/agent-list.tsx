import { ErrorState, ProgressiveButton, Skeleton } from '@efie/shared-ui';
import { useState } from 'react';
import type { Directory } from '../types';
import { AgentCard } from './agent-card';
import styles from './directory.module.css';
import type { DirectoryAddress } from './use-directory-address';

const pageSize = 6;
const anchorOf = (position: number) => `result-${position + 1}`;

export const AgentSkeletons = () => (
  <div className={styles.grid}>
    {Array.from({ length: pageSize }, (_, position) => (
      <Skeleton key={position} height="18rem" />
    ))}
  </div>
);

interface AgentListProps {
  directory: Directory;
  address: DirectoryAddress;
  /** Given when the last pages that were asked for did not come. */
  onRetry?: () => unknown;
}

export function AgentList({ directory: { agents, total }, address, onRetry }: AgentListProps) {
  // The button may go, so the keyboard carries on from the first agent that it added.
  const [firstAdded, setFirstAdded] = useState<number>();

  function loadMore() {
    setFirstAdded(agents.length);
    address.showPages(Math.ceil(agents.length / pageSize) + 1);
  }

  return (
    <>
      <div className={styles.grid}>
        {agents.map((agent, position) => (
          <AgentCard
            key={agent.id}
            id={anchorOf(position)}
            agent={agent}
            takesFocus={position === firstAdded}
          />
        ))}
      </div>
      {onRetry && <ErrorState title="More agents could not be loaded" onRetry={onRetry} />}
      {!onRetry && agents.length < total && (
        <div className={styles.more}>
          <ProgressiveButton
            variant="secondary"
            size="large"
            to={`${address.morePath}#${anchorOf(agents.length)}`}
            onClick={loadMore}
          >
            Load More
          </ProgressiveButton>
        </div>
      )}
    </>
  );
}
