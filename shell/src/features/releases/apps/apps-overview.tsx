import type { ConsoleApp, ConsoleView } from '@efie/contract/core';
import { Badge, ButtonLink, pluralise, RecordCard, Records, Section } from '@efie/shared-ui';
import type { ComponentProps } from 'react';
import { consolePath } from '../addresses';
import { appTitle } from '../app-title';
import { Loaded } from '../loaded';
import { countWaiting } from './figures';

function AppCard(props: ConsoleApp) {
  const { app, live, releases, mayRelease } = props;
  const health = releases.find(({ release }) => release === live?.current)?.health;
  const waiting = countWaiting(props);
  return (
    <RecordCard
      title={appTitle(app)}
      facts={[
        live?.current,
        health && pluralise(health.loads, 'load'),
        health && pluralise(health.errors, 'error'),
      ]}
      badges={
        <>
          {!live && <Badge>Not released yet</Badge>}
          {live?.disabled === false && <Badge tone="primary">Live</Badge>}
          {live?.disabled && <Badge tone="error">Switched off</Badge>}
          {live?.canary && <Badge tone="warning">Canary for {live.canary.percent}%</Badge>}
          {waiting > 0 && <Badge tone="info">{pluralise(waiting, 'new release')}</Badge>}
        </>
      }
      actions={
        mayRelease && (
          <ButtonLink
            to={`${consolePath}/apps/${app}`}
            variant="secondary"
            size="small"
            aria-label={`Manage ${appTitle(app)}`}
          >
            Manage
          </ButtonLink>
        )
      }
    />
  );
}

function Group({ title, lead, apps }: { title: string; lead?: string; apps: ConsoleApp[] }) {
  if (apps.length === 0) return null;
  return (
    <Section title={title} lead={lead}>
      <Records>
        {apps.map((app) => (
          <AppCard key={app.app} {...app} />
        ))}
      </Records>
    </Section>
  );
}

export function AppsOverview({
  result,
}: Pick<ComponentProps<typeof Loaded<ConsoleView>>, 'result'>) {
  return (
    <Loaded what="the apps" result={result}>
      {({ apps }) => (
        <>
          <Group title="Your apps" apps={apps.filter(({ mayRelease }) => mayRelease)} />
          <Group
            title="Other teams' apps"
            lead="You can see what is live, and cannot change it."
            apps={apps.filter(({ mayRelease }) => !mayRelease)}
          />
        </>
      )}
    </Loaded>
  );
}
