import { self } from '../callers';
import type { FunctionEntry } from '../entries';
import { stepsFor, type Actor } from './stage';
import { databaseRefusals, holds, type Outcome, type Trial } from './trial';

const sentBy = <Value>({ id }: Actor, value: Value) =>
  JSON.parse(JSON.stringify(value).replaceAll(self, id)) as Value;

function isProven(entry: FunctionEntry, { data, changes }: Outcome, actor: Actor) {
  if ('reveals' in entry) {
    return typeof entry.reveals === 'string'
      ? JSON.stringify(data).includes(sentBy(actor, entry.reveals))
      : data !== null && entry.reveals(data, actor.id);
  }

  const isAddition = 'writes' in entry;
  const [name, fields] = sentBy(actor, isAddition ? entry.writes : entry.removes);
  const changed = changes.filter(({ table, isAdded }) => table === name && isAdded === isAddition);
  return changed.length > 0 && changed.every(({ row }) => holds(row, fields));
}

export const functionTrial = (entry: FunctionEntry): Trial => ({
  operation: 'call',
  allowed: entry.allowed,
  isWrite: !('reveals' in entry),
  despiteSuspension: Boolean(entry.despiteSuspension),
  isPublicView: entry.isPublicView,
  isUnlogged: Boolean(entry.unlogged),
  refusals: databaseRefusals,
  isTransaction: true,
  isOpenToService: entry.openTo === 'service',
  steps: stepsFor(entry.given),
  attempt: (actor) => actor.client.rpc(entry.name, sentBy(actor, entry.args ?? {})),
  tookEffect: (outcome, actor) => isProven(entry, outcome, actor),
});
