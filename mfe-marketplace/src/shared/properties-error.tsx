import { ErrorState } from '@efie/shared-ui';

interface PropertiesErrorProps {
  error: { message?: string };
  onRetry: () => unknown;
}

export function PropertiesError({ error, onRetry }: PropertiesErrorProps) {
  return (
    <ErrorState
      message={`Error loading properties: ${error.message ?? 'unknown error'}`}
      onRetry={onRetry}
    />
  );
}
