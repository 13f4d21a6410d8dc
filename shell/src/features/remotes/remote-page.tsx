import type { Descriptor } from '@efie/contract/core';
import { Button, Container, ErrorState } from '@efie/shared-ui';
import { ContentShown } from './content-shown';
import { PageSkeleton } from './page-skeleton';
import { RemoteMount, type FaultNotice } from './remote-mount';

const reasons = {
  slow: 'It is taking too long to load. It will appear as soon as it arrives.',
  'not-loaded': 'It could not be loaded. Check your connection. The rest of the site still works.',
  crashed: 'Something went wrong on it. The rest of the site still works.',
};

function PageNotice({ fault, retry, retried }: FaultNotice) {
  // Reloading is the last resort, and also picks up a repaired release.
  const reload = <Button onClick={() => window.location.reload()}>Reload the page</Button>;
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
  return (
    <RemoteMount
      key={descriptor.app + module}
      descriptor={descriptor}
      module={module}
      loading={<PageSkeleton />}
      notice={(notice) => <PageNotice {...notice} />}
    >
      <ContentShown />
    </RemoteMount>
  );
}
