import type { ConsoleApp } from '@efie/contract/core';
import { Button, Records, Section } from '@efie/shared-ui';
import { useState } from 'react';
import styles from '../console.module.css';
import { Canary, Preview, Promote } from './release-actions';
import { ReleaseCard } from './release-card';

const shownAtFirst = 5;

export function OtherReleases({ app }: { app: ConsoleApp }) {
  const [showsAll, setShowsAll] = useState(false);
  const inUse = [app.live?.current, app.live?.canary?.release];
  const others = app.releases.filter(({ release }) => !inUse.includes(release));
  const shown = showsAll ? others : others.slice(0, shownAtFirst);

  const lead =
    others.length > 0
      ? 'Latest first. The gate checks each against the rest of the live site, and refuses one that would break it.'
      : 'There are none. A release appears here as soon as the team publishes it.';
  return (
    <Section title="Other releases" lead={lead}>
      <Records>
        {shown.map(({ release, faults }) => (
          <ReleaseCard key={release} app={app} release={release}>
            <Preview app={app} release={release} />
            {!faults?.length && (
              <>
                {app.live?.disabled === false && <Canary app={app} release={release} />}
                <Promote app={app} release={release} />
              </>
            )}
          </ReleaseCard>
        ))}
      </Records>
      {others.length > shownAtFirst && (
        <Button variant="secondary" className={styles.more} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${others.length}`}
        </Button>
      )}
    </Section>
  );
}
