import { previewLink, type ConsoleApp } from '@efie/contract/core';
import { Alert, ButtonLink, RecordAction, TextField } from '@efie/shared-ui';
import { Eye, Percent, Rocket } from 'lucide-react';
import { appTitle } from '../app-title';
import styles from '../console.module.css';
import { useChange } from './use-change';

interface Props {
  app: ConsoleApp;
  release: string;
}

const firstShare = 10;
const badShare = { code: 'PT400', message: 'Enter a whole number from 1 to 99.' };

/** What else choosing this release means. */
function Consequences({ app: { live }, release }: Props) {
  const canary = live?.canary?.release;
  return (
    <>
      {canary && canary !== release && (
        <p className={styles.id}>This ends the canary of {canary}.</p>
      )}
      {live?.disabled && <p>The app stays switched off until you switch it on.</p>}
      {live?.rolledBack.includes(release) && (
        <Alert tone="warning">This release was rolled back before.</Alert>
      )}
    </>
  );
}

/** The link's own page asks for the confirmation, so it can be passed to a colleague. */
export function Preview({ app: { app }, release }: Props) {
  return (
    <ButtonLink
      to={previewLink({ app, release })}
      variant="secondary"
      size="small"
      icon={Eye}
      aria-label={`Preview: ${release}`}
    >
      Preview
    </ButtonLink>
  );
}

export function Promote({ app, release }: Props) {
  const { change, toast } = useChange(app);
  return (
    <RecordAction
      label="Promote"
      about={release}
      icon={Rocket}
      question={`Give this release of ${appTitle(app.app)} to everyone?`}
      act={() => change({ operation: 'promote', release })}
      done={`${release} was promoted.`}
      toast={toast}
    >
      <p className={styles.id}>
        <strong>{release}</strong>{' '}
        {app.live ? `replaces ${app.live.current}. You can roll back at any time.` : 'goes live.'}
      </p>
      <Consequences app={app} release={release} />
    </RecordAction>
  );
}

export function Canary({ app, release }: Props) {
  const { change, toast } = useChange(app);
  const running = app.live?.canary?.release === release ? app.live.canary : undefined;

  function act({ share = '' }: Partial<Record<string, string>>) {
    const digits = /^\s*([1-9]\d?)\s*%?\s*$/.exec(share)?.[1];
    if (!digits) return Promise.resolve({ error: badShare });
    return change({ operation: 'canary', release, percent: Number(digits) });
  }

  return (
    <RecordAction
      label={running ? 'Change share' : 'Start canary'}
      about={release}
      icon={Percent}
      question="Try this release on some visitors?"
      act={act}
      done={running ? "The canary's share was changed." : 'The canary has started.'}
      toast={toast}
    >
      <p className={styles.id}>
        They get <strong>{release}</strong> on every visit, and the rest keep the live release.
        Compare the errors of the two before you promote it.
      </p>
      <TextField
        name="share"
        label="Share of visitors"
        hint="From 1 to 99."
        suffix="%"
        inputMode="numeric"
        autoComplete="off"
        defaultValue={running?.percent ?? firstShare}
        data-autofocus
      />
      <Consequences app={app} release={release} />
    </RecordAction>
  );
}
