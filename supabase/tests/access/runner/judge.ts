import type { Caller } from '../callers';
import { secrets } from '../world';
import type { Stage } from './stage';
import type { Outcome, Trial } from './trial';

export type Attempter = keyof Stage['actors'];

function isExpected(trial: Trial, who: Attempter) {
  const { allowed = [], isWrite, despiteSuspension, isPublicView } = trial;
  if (who === 'service') return true;
  if (who !== 'suspended') return allowed.includes(who);
  return despiteSuspension === true || (allowed.includes('owner') && !isWrite && !isPublicView);
}

/** Storage gives no reasons. */
const mustBeExplained = ({ allowed = [], isWrite, isTransaction, isPublicView }: Trial) =>
  isWrite && isTransaction && !isPublicView && allowed.includes('owner');

/** Only the database's writes count: a stored file is logged with the row that comes to use it. */
const mustBeLogged = ({ allowed, isWrite, isTransaction, isUnlogged }: Trial) =>
  isWrite && !isUnlogged && isTransaction && allowed?.join() === 'admin';

function leakedSecret({ data, error }: Outcome, who: Attempter) {
  if (who === 'service') return undefined;
  const reader: Caller = who === 'suspended' ? 'owner' : who;
  const told = JSON.stringify([data, error]);
  return Object.keys(secrets).find(
    (text) => told.includes(text) && !secrets[text]?.includes(reader),
  );
}

/** Says how an outcome differs from what its entry expects, if it does. */
export function judge(trial: Trial, who: Attempter, outcome: Outcome, tookEffect: boolean) {
  const { error, changes } = outcome;
  const isAllowed = isExpected(trial, who);
  const expected = `expected ${isAllowed ? 'allowed' : 'refused'}`;
  const reason = error ? `${error.code} ${error.message}` : 'no error, and not the stated effect';
  // Counting a caller's requests is no write of theirs.
  const written = new Set(changes.map(({ table }) => table));
  written.delete('private.rate_uses');
  const leak = leakedSecret(outcome, who);

  if (leak) return `${expected}, and it gave away "${leak}"`;
  if (tookEffect && !isAllowed) return `${expected}, but it was allowed`;
  if (error && !trial.refusals.includes(error.code)) {
    return `${expected}, but it failed for a reason other than access (${reason})`;
  }
  if (written.size > 0 && !(tookEffect && trial.isWrite)) {
    return `${expected}, but it made an unstated change to ${[...written].sort().join(', ')}`;
  }
  if (isAllowed && (error || !tookEffect)) return `${expected}, but it was refused (${reason})`;
  if (
    who === 'suspended' &&
    !isAllowed &&
    mustBeExplained(trial) &&
    !reason.includes('suspended')
  ) {
    return `${expected}, but they were not told that they are suspended (${reason})`;
  }
  if (who === 'admin' && mustBeLogged(trial) && !written.has('admin_actions')) {
    return `${expected}, but it was not logged (call private.log_admin_writes for its table)`;
  }
  return undefined;
}
