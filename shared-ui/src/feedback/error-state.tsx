import { clsx } from 'clsx';
import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../actions/button';
import { EmptyState, type EmptyStateProps } from './empty-state';
import styles from './error-state.module.css';

interface ErrorStateProps extends Pick<EmptyStateProps, 'action' | 'headingLevel' | 'className'> {
  title?: ReactNode;
  message?: ReactNode;
  onRetry?: () => unknown;
}

export function ErrorState({
  title = 'Something went wrong',
  message = 'Check your connection and try again.',
  onRetry,
  action,
  headingLevel,
  className,
}: ErrorStateProps) {
  const actions = onRetry ? (
    <>
      <Button variant="secondary" icon={RotateCw} onClick={() => void onRetry()}>
        Try again
      </Button>
      {action}
    </>
  ) : (
    action
  );
  return (
    <div role="alert" className={clsx(styles.error, className)}>
      <EmptyState
        icon={CircleAlert}
        title={title}
        text={message}
        action={actions}
        headingLevel={headingLevel}
      />
    </div>
  );
}
