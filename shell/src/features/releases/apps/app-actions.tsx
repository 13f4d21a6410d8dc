import type { ConsoleApp } from '@efie/contract/core';
import { RecordAction } from '@efie/shared-ui';
import { CircleStop, Power, PowerOff, Undo2 } from 'lucide-react';
import { appTitle } from '../app-title';
import styles from '../console.module.css';
import type { ChangeRequest } from './releases-api';
import { useChange } from './use-change';

interface Props {
  app: ConsoleApp;
}

function useAppAction(app: ConsoleApp, operation: ChangeRequest['operation']) {
  const { change, toast } = useChange(app);
  return { about: appTitle(app.app), act: () => change({ operation }), toast };
}

export function RollBack({ app }: Props) {
  const action = useAppAction(app, 'rollback');
  return (
    <RecordAction
      {...action}
      label="Roll back"
      icon={Undo2}
      danger
      question={`Roll ${action.about} back?`}
      done={`${action.about} was rolled back.`}
    >
      <p className={styles.id}>
        <strong>{app.live?.previous}</strong> comes back in place of {app.live?.current}. What
        visitors have saved meanwhile is kept.
      </p>
    </RecordAction>
  );
}

export function EndCanary({ app }: Props) {
  return (
    <RecordAction
      {...useAppAction(app, 'end-canary')}
      label="End canary"
      icon={CircleStop}
      danger
      question="End the canary?"
      done="The canary has ended."
    >
      <p className={styles.id}>
        Everyone gets <strong>{app.live?.current}</strong> again, and the canary counts as rolled
        back.
      </p>
    </RecordAction>
  );
}

export function SwitchOff({ app }: Props) {
  const action = useAppAction(app, 'disable');
  return (
    <RecordAction
      {...action}
      label="Switch off"
      icon={PowerOff}
      danger
      question={`Switch ${action.about} off?`}
      done={`${action.about} is switched off.`}
    >
      <p>
        Its menu entries, links and widgets go, and its pages say that they are temporarily
        unavailable. The rest of the site keeps working, and you can switch it on again here.
      </p>
    </RecordAction>
  );
}

export function SwitchOn({ app }: Props) {
  const action = useAppAction(app, 'enable');
  return (
    <RecordAction
      {...action}
      label="Switch on"
      icon={Power}
      question={`Switch ${action.about} on?`}
      done={`${action.about} is switched on.`}
    >
      <p className={styles.id}>
        Visitors get <strong>{app.live?.current}</strong> on their next page load.
      </p>
    </RecordAction>
  );
}
