import type { OwnerDatabase } from '../database/engine';
import type { Change } from './change';
import type { Channel, Subscription } from './channel';
import { hasExpired } from '../claims';
import { matchingFilters } from './filter';
import { readAsSubscribers } from './read-as-subscribers';

/** Requests get their turn at the database between one batch and the next. */
const batchSize = 50;

interface Recipient {
  channel: Channel;
  subscription: Subscription;
}

const concerns = (change: Change, { event, schema, table = '*', filter }: Subscription) =>
  ['*', change.type].includes(event) &&
  ['*', change.schema].includes(schema) &&
  ['*', change.table].includes(table) &&
  // A deleted row cannot be filtered.
  !(filter && change.type === 'DELETE');

function groups<Item>(items: Item[], keyOf: (item: Item) => string) {
  const byKey = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.get(key)?.push(item)) byKey.set(key, [item]);
  }
  return [...byKey.values()];
}

async function recipientsOf(owner: OwnerDatabase, change: Change, channels: Channel[]) {
  const concerned = channels
    .filter(({ claims }) => !hasExpired(claims))
    .flatMap((channel) => channel.subscriptions.map((subscription) => ({ channel, subscription })))
    .filter(({ subscription }) => concerns(change, subscription));
  const filters = concerned.flatMap(({ subscription }) => subscription.filter ?? []);
  const matching = await matchingFilters(owner, change, filters);
  return concerned.filter(({ subscription: { filter } }) => !filter || matching.has(filter));
}

function push({ channel, subscription }: Recipient, change: Change, record: object) {
  // A filter on a column that the subscriber may not read would give its value away.
  if (subscription.filter && !(subscription.filter.column in record)) return;
  const { schema, table, type, key } = change;
  channel.push({
    ids: [subscription.id],
    data: {
      schema,
      table,
      type,
      commit_timestamp: new Date().toISOString(),
      columns: [],
      record,
      old_record: type === 'INSERT' ? {} : key,
      errors: null,
    },
  });
}

/**
 * The row is read once for each login whose filter it matches, however many others listen. Gives
 * the function that sends it to them.
 */
export async function prepareDelivery(owner: OwnerDatabase, change: Change, channels: Channel[]) {
  const recipients = await recipientsOf(owner, change, channels);
  const deliveries: [Recipient, object][] = [];

  for (const ofOneRole of groups(recipients, ({ channel }) => channel.claims.role)) {
    const logins = groups(ofOneRole, ({ channel }) => JSON.stringify(channel.claims));
    const readers = logins.map((login) => ({ login, claims: login[0].channel.claims }));
    while (readers.length > 0) {
      const batch = readers.splice(0, batchSize);
      const claims = batch.map((reader) => reader.claims);
      // A policy that fails for one role must not stop the deliveries to another.
      const records = await readAsSubscribers(owner, change, claims).catch(() => []);
      for (const [index, record] of records.entries()) {
        if (record)
          batch[index]?.login.forEach((recipient) => deliveries.push([recipient, record]));
      }
    }
  }
  return () => deliveries.forEach(([recipient, record]) => push(recipient, change, record));
}
