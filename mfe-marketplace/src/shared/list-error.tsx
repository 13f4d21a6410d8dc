import { ErrorState } from '@efie/shared-ui';
import { useState } from 'react';

interface ShortlistErrorProps {
  headingLevel: 2 | 3;
  onRetry: () => PromiseLike<{ isError: boolean }>;
}

export function ShortlistError({ headingLevel, onRetry }: ShortlistErrorProps) {
  const [hasRetryFailed, setRetryFailed] = useState(false);
  return (
    <ErrorState
      headingLevel={headingLevel}
      message={
        hasRetryFailed
          ? 'Error loading properties. Please refresh the page.'
          : 'Failed to load properties. Please try again.'
      }
      onRetry={async () => setRetryFailed((await onRetry()).isError)}
    />
  );
}
