import { unavailableTitle } from '@efie/contract/core';
import { Button, Container, EmptyState } from '@efie/shared-ui';
import { Clock } from 'lucide-react';
import { ContentShown } from '../remotes/content-shown';
import { RouteTitle } from './route-title';

/** In place of every page of an app that is switched off. */
export function UnavailablePage() {
  return (
    <Container>
      <RouteTitle title={unavailableTitle} />
      <EmptyState
        icon={Clock}
        headingLevel={1}
        title="This page is temporarily unavailable"
        text="We have switched this part of the site off for a while. Please try again later."
        action={<Button onClick={() => window.location.reload()}>Try again</Button>}
      />
      <ContentShown />
    </Container>
  );
}
