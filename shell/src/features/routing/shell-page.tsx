import { useHost } from '@efie/contract';
import { Button, Container, ErrorState, useHydrated } from '@efie/shared-ui';
import { lazy, Suspense, type ComponentType } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { ContentShown } from '../remotes/content-shown';
import { PageSkeleton } from '../remotes/page-skeleton';

// By their modules in the shell's descriptor. Each chunk is named as the build would name it in a
// remote, so that the server can preload it.
const pages: Partial<Record<string, ComponentType>> = {
  './features/releases/console-page': lazy(
    () => import(/* webpackChunkName: "releases.console-page" */ '../releases/console-page'),
  ),
  './features/offline/offline-page': lazy(
    () => import(/* webpackChunkName: "offline.offline-page" */ '../offline/offline-page'),
  ),
  './features/preview/preview-page': lazy(
    () => import(/* webpackChunkName: "preview.preview-page" */ '../preview/preview-page'),
  ),
};

const unavailable = (
  <Container>
    <ErrorState
      headingLevel={1}
      title="This page is unavailable"
      action={<Button onClick={() => window.location.reload()}>Reload the page</Button>}
    />
  </Container>
);

/** A page of the shell's own, which only its visitors download. */
export function ShellPage({ module }: { module: string }) {
  const { reportError } = useHost();
  const Page = pages[module];
  // The server has none of their code.
  if (!useHydrated()) return <PageSkeleton />;
  return (
    <>
      <ErrorBoundary key={module} fallback={unavailable} onError={(error) => reportError(error)}>
        <Suspense fallback={<PageSkeleton />}>{Page ? <Page /> : unavailable}</Suspense>
      </ErrorBoundary>
      <ContentShown />
    </>
  );
}
