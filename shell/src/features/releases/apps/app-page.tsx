import { usePageTitle } from '@efie/contract';
import { ButtonLink, EmptyState } from '@efie/shared-ui';
import { Lock, PackageX } from 'lucide-react';
import { consolePath } from '../addresses';
import { appTitle } from '../app-title';
import { History } from '../history/history';
import { Loaded } from '../loaded';
import { LiveNow } from './live-now';
import { OtherReleases } from './other-releases';
import { useConsoleViewQuery } from './releases-api';

export function AppPage({ app }: { app: string }) {
  const result = useConsoleViewQuery({ app });
  usePageTitle(`${appTitle(app)} releases`);

  const back = <ButtonLink to={consolePath}>See all apps</ButtonLink>;
  const unpublished = (
    <EmptyState
      icon={PackageX}
      title="Nothing is published under this name"
      text="An app's releases appear here once its team publishes one with its token."
      action={back}
    />
  );
  const { code = '', message } = result.error ?? {};
  if (['PT400', 'PT404'].includes(code)) return unpublished;
  if (code === 'PT403') {
    return <EmptyState icon={Lock} title="This is not your app" text={message} action={back} />;
  }

  return (
    <Loaded what="its releases" result={result}>
      {({ apps: [found] }) =>
        found ? (
          <>
            <LiveNow app={found} />
            {/* A question that was asked about an earlier state must not stay open. */}
            <OtherReleases key={found.live?.changedIn} app={found} />
            <History app={app} />
          </>
        ) : (
          unpublished
        )
      }
    </Loaded>
  );
}
