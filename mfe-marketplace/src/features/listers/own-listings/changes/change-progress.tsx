import { formatNumber } from '@efie/shared-ui';
import type { Outcome } from './outcome';

/** Silent for a change that is over in one request. */
export function ChangeProgress({ progress }: { progress: Outcome | undefined }) {
  if (!progress?.done) return null;
  return (
    <p role="status">
      {formatNumber(progress.done)} of {formatNumber(progress.asked)} done. Keep this page open.
    </p>
  );
}
