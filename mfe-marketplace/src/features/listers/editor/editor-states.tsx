import { Container, ErrorState, Skeleton, VisuallyHidden } from '@efie/shared-ui';
import styles from './editor.module.css';

/** Shown until the form has all that it needs. */
export function EditorPending({ hasFailed, onRetry }: { hasFailed: boolean; onRetry: () => void }) {
  return (
    <Container className={`${styles.page} ${styles.stack} ${styles.absent}`}>
      {hasFailed ? (
        <ErrorState title="The form could not be loaded" headingLevel={1} onRetry={onRetry} />
      ) : (
        <>
          <VisuallyHidden>
            <span role="status">Loading the form</span>
          </VisuallyHidden>
          <Skeleton width="40%" height={40} />
          <Skeleton height={56} />
          <Skeleton height={420} />
        </>
      )}
    </Container>
  );
}
