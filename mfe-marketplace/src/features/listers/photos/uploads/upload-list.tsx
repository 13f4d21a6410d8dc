import { Button, IconButton, pluralise, ui } from '@efie/shared-ui';
import { RotateCw, X } from 'lucide-react';
import styles from './upload-list.module.css';
import type { Upload } from './upload-queue';
import { useUploads } from './use-uploads';

function summaryOf(uploads: Upload[]) {
  const failed = uploads.filter(({ failure }) => failure).length;
  const left = uploads.length - failed;
  return [
    left > 0 && `Uploading: ${pluralise(left, 'picture')} to go.`,
    failed > 0 && `${pluralise(failed, 'picture')} could not be added.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The progress of some of `useUploads().uploads`, with a way to retry or drop each. */
export function UploadList({ uploads }: { uploads: Upload[] }) {
  const { retry, remove } = useUploads();
  const retriable = uploads.filter(({ failure }) => failure?.canRetry);

  return (
    <div className={uploads.length > 0 ? styles.uploads : styles.idle}>
      <div className={styles.summary}>
        <p role="status">{summaryOf(uploads)}</p>
        {retriable.length > 1 && (
          <Button
            variant="secondary"
            size="small"
            icon={RotateCw}
            onClick={() => retriable.forEach(({ key }) => retry(key))}
          >
            Retry all
          </Button>
        )}
      </div>
      {uploads.length > 0 && (
        <ul aria-label="Uploads" className={styles.list}>
          {uploads.map(({ key, file: { name }, state, progress, failure }) => (
            <li key={key}>
              <div className={styles.text}>
                <p className={ui.oneLine}>{name}</p>
                {state === 'waiting' && <p className={ui.muted}>Waiting</p>}
                {state === 'sending' && <progress aria-label={name} value={progress} />}
                {failure && <p className={styles.failure}>{failure.message}</p>}
              </div>
              {failure?.canRetry && (
                <IconButton label={`Retry ${name}`} icon={RotateCw} onClick={() => retry(key)} />
              )}
              <IconButton
                label={`${failure ? 'Dismiss' : 'Cancel'} ${name}`}
                icon={X}
                onClick={() => remove(key)}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
