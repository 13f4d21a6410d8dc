import { ButtonLink, Container, EmptyState, ErrorState } from '@efie/shared-ui';
import { SearchX } from 'lucide-react';
import { searchPath } from '../../../shared/paths';
import styles from './listing-layout.module.css';

/** With `onRetry`, the listing may well exist, but could not be loaded. */
export function ListingNotFound({ onRetry }: { onRetry?: () => unknown }) {
  const common = {
    title: 'Property not found',
    headingLevel: 1,
    action: <ButtonLink to={searchPath()}>Back to Properties</ButtonLink>,
  } as const;

  return (
    <Container className={styles.absent}>
      {onRetry ? (
        <ErrorState {...common} message="Failed to load property details" onRetry={onRetry} />
      ) : (
        <EmptyState
          {...common}
          icon={SearchX}
          text="It may have been taken off the market, or the link may be incomplete."
        />
      )}
    </Container>
  );
}
