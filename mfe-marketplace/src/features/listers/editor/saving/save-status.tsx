import { CloudAlert, CloudCheck, CloudUpload } from 'lucide-react';
import styles from '../editor.module.css';
import type { SessionState } from './edit-session';

function statusOf({ stored, reading, isSaving, failure, conflict }: SessionState) {
  const isDraft = stored.status === 'Draft';
  if (isSaving) return { Icon: CloudUpload, text: 'Saving…' };
  if (reading.edited.length === 0) {
    return { Icon: CloudCheck, text: isDraft ? 'Draft saved' : 'No unsaved changes' };
  }
  if (!isDraft || failure || conflict) return { Icon: CloudAlert, text: 'Unsaved changes' };
  return Object.keys(reading.changes).length > 0
    ? { Icon: CloudUpload, text: 'Saving…' }
    : { Icon: CloudAlert, text: 'Draft saved, except what needs correcting' };
}

export function SaveStatus({ state }: { state: SessionState }) {
  const { Icon, text } = statusOf(state);
  return (
    <p role="status" className={styles.status}>
      <Icon size={18} aria-hidden />
      {text}
    </p>
  );
}
