import { ErrorState } from '@efie/shared-ui';

export function RoomError({ onRetry }: { onRetry: () => void }) {
  return <ErrorState title="This room could not be loaded" headingLevel={3} onRetry={onRetry} />;
}
