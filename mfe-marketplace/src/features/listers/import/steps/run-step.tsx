import { Alert, Button, ButtonLink, formatNumber, pluralise, ui } from '@efie/shared-ui';
import { Camera } from 'lucide-react';
import { needsPhotosPath } from '../../../../shared/paths';
import styles from '../import.module.css';
import { countOutcomes, outcomes } from '../plan/plan';
import { Panel } from './panel';
import { RefusedRowsButton } from './refused-rows-button';
import { outcomeLabel } from './row-item';
import { RowList } from './row-list';
import { Step, type FileProps } from './step';
import type { Run } from './use-import-run';

interface RunStepProps extends FileProps {
  run: Run;
  onStop: () => void;
  onResume: () => void;
  onClose: () => void;
}

export function RunStep({ run, onStop, onResume, onClose, ...file }: RunStepProps) {
  const { state, rows, queue, written, failure } = run;
  const close = (
    <Button variant="ghost" onClick={onClose}>
      Import another file
    </Button>
  );

  if (state !== 'done') {
    const isRunning = state === 'running';
    return (
      <Step title={isRunning ? 'Importing' : 'The import has stopped'} lead={file.fileName}>
        {failure && <Alert tone="error">{failure}</Alert>}
        <Panel
          title={`${formatNumber(written.length)} of ${pluralise(queue.length, 'listing')}`}
          lead={
            isRunning
              ? 'Keep this page open. If it closes, import the same file again: nothing is added twice.'
              : 'Those are saved. Go on now, or import the same file later: nothing is added twice.'
          }
        >
          <progress
            aria-label="Listings imported"
            className={styles.progress}
            value={written.length}
            max={queue.length}
          />
          <div className={ui.row3}>
            <Button
              variant={isRunning ? 'secondary' : 'primary'}
              onClick={isRunning ? onStop : onResume}
            >
              {isRunning ? 'Stop' : 'Continue'}
            </Button>
            {!isRunning && close}
          </div>
        </Panel>
      </Step>
    );
  }

  const counts = countOutcomes(rows);
  const tally = outcomes
    .filter((outcome) => counts[outcome] > 0)
    .map(
      (outcome) => `${formatNumber(counts[outcome])} ${outcomeLabel(outcome, true).toLowerCase()}`,
    );
  return (
    <Step title="Import finished" lead={file.fileName}>
      <Alert
        tone={counts.refused > 0 ? 'warning' : 'success'}
        title={`${pluralise(rows.length, 'row')}: ${tally.join(', ')}`}
      >
        {counts.new > 0 &&
          !file.settings.publish &&
          'The new listings are drafts. To publish them all, import this file again and choose Publish. '}
        {counts.refused > 0 && 'Download the refused rows, correct them, and import that file.'}
      </Alert>
      <div className={ui.row3}>
        <ButtonLink to={needsPhotosPath} icon={Camera}>
          Add photos
        </ButtonLink>
        <RefusedRowsButton {...file} rows={rows} />
        {close}
      </div>
      <Panel title="What became of each row">
        <RowList {...file} rows={rows} labels={run.labels} isDone />
      </Panel>
    </Step>
  );
}
