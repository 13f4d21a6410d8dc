import { everyone } from '../callers';
import { titleOf, type Entry, type Row } from '../entries';
import { bucketTrials } from './bucket-trials';
import { functionTrial } from './function-trial';
import { judge, type Attempter } from './judge';
import type { Stage, Step } from './stage';
import { tableTrials } from './table-trials';
import type { Trial } from './trial';

function trialsOf(entry: Entry, stage: Stage) {
  if (entry.kind === 'function') return [functionTrial(entry)];
  return entry.kind === 'bucket' ? bucketTrials(entry, stage) : tableTrials(entry, stage);
}

const activeAttempters = ({ isOpenToService, allowed }: Trial): Attempter[] =>
  isOpenToService && !allowed?.length ? [...everyone, 'service'] : everyone;

/** Arranging is the slow part, so an arrangement serves until an attempt disturbs it. */
function attempter(stage: Stage) {
  let ready: { steps: Step[]; isSuspended: boolean; planted: Row } | undefined;

  return async (trial: Trial, who: Attempter) => {
    const { steps } = trial;
    const actor = stage.actors[who];
    const isSuspended = who === 'suspended';
    let arranged = ready;
    ready = undefined;
    if (arranged?.steps !== steps || arranged.isSuspended !== isSuspended) {
      arranged = { steps, isSuspended, planted: await stage.arrange(steps, isSuspended) };
      await trial.prepare?.();
    }

    const { data, error } = await trial.attempt(actor, arranged.planted);
    const changes = error && trial.isTransaction ? [] : await stage.changes();
    const outcome = { data, error, changes };
    const fault = judge(trial, who, outcome, await trial.tookEffect(outcome, actor));
    if (!fault && changes.length === 0) ready = arranged;
    return fault;
  };
}

/** Tries an entry as every caller, and gives a sentence for each thing that is not as it says. */
export async function faultsOf(entry: Entry, stage: Stage) {
  const trials = await trialsOf(entry, stage);
  const attempts = [
    ...trials.flatMap((trial) => activeAttempters(trial).map((who) => [trial, who] as const)),
    ...trials.map((trial) => [trial, 'suspended'] as const),
  ];

  const attempt = attempter(stage);
  const faults = [];
  for (const [trial, who] of attempts) {
    const fault = await attempt(trial, who).catch(
      ({ message }: Error) => `could not be tried, because ${message}`,
    );
    if (fault) faults.push(`${titleOf(entry)}: ${trial.operation} as ${who}: ${fault}`);
  }
  return faults;
}
