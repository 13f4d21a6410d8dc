import { shellApp, type ConsoleApp } from '@efie/contract/core';
import { Alert, Records, Section } from '@efie/shared-ui';
import { useEffect, useRef } from 'react';
import { appTitle } from '../app-title';
import styles from '../console.module.css';
import { EndCanary, RollBack, SwitchOff, SwitchOn } from './app-actions';
import { Canary, Preview, Promote } from './release-actions';
import { ReleaseCard } from './release-card';

/** The button that made a change is gone with the old state, so the focus goes to the new one. */
function useFocusOnChange(version: number | undefined) {
  const section = useRef<HTMLElement>(null);
  const shown = useRef(version);
  useEffect(() => {
    if (shown.current !== version && document.activeElement === document.body) {
      section.current?.querySelector('ul')?.focus();
    }
    shown.current = version;
  }, [version]);
  return section;
}

export function LiveNow({ app }: { app: ConsoleApp }) {
  const { live } = app;
  const section = useFocusOnChange(live?.changedIn);
  const title = appTitle(app.app);
  if (!live) {
    return <Section title={title} lead="Nothing is live yet. Promote a release to begin." />;
  }

  const { canary, disabled } = live;
  const shares = canary
    ? `${canary.percent}% of visitors get the canary, and the rest get the live release. To roll that back, end the canary first.`
    : 'Every visitor gets this release.';
  return (
    <Section ref={section} title={title} lead={!disabled && shares}>
      {disabled && (
        <Alert
          tone="warning"
          title={`${title} is switched off`}
          action={<SwitchOn app={app} />}
          className={styles.notice}
        >
          Its menu entries and widgets are gone, and its pages say that they are temporarily
          unavailable.
        </Alert>
      )}
      <Records key={live.changedIn} tabIndex={-1} aria-label="Live now">
        {canary && (
          <ReleaseCard app={app} release={canary.release}>
            <Preview app={app} release={canary.release} />
            <Canary app={app} release={canary.release} />
            <Promote app={app} release={canary.release} />
            <EndCanary app={app} />
          </ReleaseCard>
        )}
        <ReleaseCard app={app} release={live.current}>
          {live.previous && !canary && <RollBack app={app} />}
          {app.app !== shellApp && !disabled && <SwitchOff app={app} />}
        </ReleaseCard>
      </Records>
    </Section>
  );
}
