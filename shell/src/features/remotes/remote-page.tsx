import type { Descriptor } from '@efie/contract/core';
import { Alert, Button, Container, ErrorState } from '@efie/shared-ui';
import { useShell } from '../../shell-context';
import { ContentShown } from './content-shown';
import { PageSkeleton } from './page-skeleton';
import styles from './page-skeleton.module.css';
import { RemoteMount, type FaultNotice } from './remote-mount';

const reasons = {
  slow: 'It is taking too long to load. It will appear as soon as it arrives.',
  'not-loaded': 'It could not be loaded. Check your connection. The rest of the site still works.',
  crashed: 'Something went wrong on it. The rest of the site still works.',
};

function PageNotice({ fault, retry, retried, hasMarkup }: FaultNotice) {
  // Reloading is the last resort, and also picks up a repaired release.
  const reload = <Button onClick={() => window.location.reload()}>Reload the page</Button>;
  if (hasMarkup) {
    return (
      <Container>
        {fault !== 'slow' && (
          <Alert
            tone="warning"
            title="Part of this page is unavailable"
            className={styles.notice}
            action={
              retried ? (
                reload
              ) : (
                <Button variant="secondary" size="small" onClick={retry}>
                  Try again
                </Button>
              )
            }
          >
            You can read it and follow its links, but its buttons could not be loaded.
          </Alert>
        )}
        <ContentShown />
      </Container>
    );
  }
  return (
    <Container>
      <ErrorState
        headingLevel={1}
        title="This page is unavailable"
        message={reasons[fault]}
        onRetry={retry}
        action={retried && reload}
      />
      <ContentShown />
    </Container>
  );
}

export function RemotePage({ descriptor, module }: { descriptor: Descriptor; module: string }) {
  const { renderedModule } = useShell();
  return (
    <RemoteMount
      key={descriptor.app + module}
      descriptor={descriptor}
      module={module}
      isRendered={module === renderedModule}
      loading={<PageSkeleton />}
      notice={(notice) => <PageNotice {...notice} />}
    >
      <ContentShown />
    </RemoteMount>
  );
}
