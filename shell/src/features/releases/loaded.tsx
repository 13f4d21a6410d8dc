import { Alert, ErrorState, Records, refusalMessage, Skeleton } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import styles from './console.module.css';

interface LoadedProps<Data> {
  what: string;
  result: {
    currentData?: Data;
    error?: { code?: string; message?: string };
    isFetching: boolean;
    refetch: () => unknown;
  };
  children: (data: Data) => ReactNode;
}

/** The loading and error states of every part of the console. */
export function Loaded<Data>({ what, result, children }: LoadedProps<Data>) {
  const { currentData: data, error, isFetching, refetch } = result;
  const failure = !isFetching && error && refusalMessage(error, 'Please try again.');

  if (data !== undefined) {
    return (
      <>
        {failure && (
          <Alert tone="warning" title="This may be out of date" className={styles.notice}>
            {failure}
          </Alert>
        )}
        {children(data)}
      </>
    );
  }
  if (failure) {
    return <ErrorState title={`Could not load ${what}`} message={failure} onRetry={refetch} />;
  }
  return (
    <Records as="div" role="status" aria-label={`Loading ${what}`} className={styles.loading}>
      <Skeleton height={140} />
      <Skeleton height={140} />
    </Records>
  );
}
