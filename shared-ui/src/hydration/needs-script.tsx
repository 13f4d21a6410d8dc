import { Alert } from '../feedback/alert';
import './hydration.module.css';

/** Shows only without script, and then hides the skeletons that follow it. */
export function NeedsScript({ what = 'This part' }: { what?: string }) {
  return (
    <noscript>
      <Alert role="note">{`${what} needs JavaScript, which is off in this browser.`}</Alert>
    </noscript>
  );
}
