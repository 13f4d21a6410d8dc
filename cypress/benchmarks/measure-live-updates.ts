import { startEmbeddedBackend } from '@efie/supabase/embedded';
import { randomUUID } from 'node:crypto';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runEfie } from '../support/run-efie';
import { sampleCredentials, samplePassword, type Credentials } from '../support/sample-accounts';
import { siteClient } from '../support/site-client';
import { sampleFolder } from './data-folders';
import { seconds, type Result } from './result';

const dashboards = 300;
const targetMilliseconds = 500;

/** What a lister's dashboard listens to, as a table and the column that names the user. */
const sources = [
  ['enquiries', 'sender_id'],
  ['enquiries', 'recipient_id'],
  ['enquiry_reads', 'user_id'],
  ['announcement_reads', 'user_id'],
  ['notifications', 'user_id'],
  ['bookings', 'host_id'],
  ['list_changes', 'user_id'],
  ['announcements'],
] as const;

async function addMembers(dataFolder: string) {
  const dataDir = join(dataFolder, 'backend');
  const backend = await startEmbeddedBackend({ dataDir, siteUrl: 'http://localhost' });
  const members = Array.from({ length: dashboards - 1 }, (_, index) => ({
    email: `member-${index}@example.com`,
    password: samplePassword,
  }));
  for (const member of members) await backend.createConfirmedUser(member);
  await backend.close();
  return members;
}

async function openDashboard(url: string, credentials: Credentials) {
  const client = await siteClient(url).supabase();
  const { data, error } = await client.auth.signInWithPassword(credentials);
  if (error) throw error;
  await client.realtime.setAuth();
  const heard: { table: string; at: number }[] = [];
  const joins = sources.map(
    ([table, column]) =>
      new Promise((resolve) => {
        const filter = column && `${column}=eq.${data.user.id}`;
        client
          .channel(randomUUID())
          .on('postgres_changes', { event: 'INSERT', schema: 'public', table, filter }, () =>
            heard.push({ table, at: performance.now() }),
          )
          .subscribe((status: string) => status === 'SUBSCRIBED' && resolve(status));
      }),
  );
  await Promise.all(joins);
  return { id: data.user.id, client, heard };
}

/**
 * Makes the writes together, while a visitor loads one page after another. `arrivals` gives the time
 * at which each reached its last recipient, once they all have.
 */
async function timeDelivery(
  url: string,
  writes: (() => PromiseLike<unknown>)[],
  arrivals: () => number[] | undefined,
) {
  const pages: number[] = [];
  const start = performance.now();
  async function browse() {
    while (!arrivals() || performance.now() - start < 2000) {
      if (performance.now() - start > 60_000) throw new Error('A change was never delivered.');
      const asked = performance.now();
      await (await fetch(`${url}/properties`)).text();
      pages.push(performance.now() - asked);
      await sleep(100);
    }
  }
  const answers: number[] = [];
  const writing = writes.map((write) => write().then(() => answers.push(performance.now())));
  await Promise.all([browse(), ...writing]);

  const arrived = arrivals() ?? [];
  const delivery = Math.max(0, ...arrived.map((at, index) => at - (answers[index] ?? start)));
  const [whole, page] = [Math.max(...arrived) - start, Math.max(...pages)];
  return {
    target: `≤ ${seconds(targetMilliseconds)} each`,
    figure: `${seconds(delivery)} (${seconds(whole)} with the writing); ${seconds(page)}`,
    holds: Math.max(delivery, page) <= targetMilliseconds,
  };
}

async function measureOn(url: string, members: Credentials[]): Promise<Result[]> {
  const lister = await openDashboard(url, sampleCredentials('landlord'));
  const everyone = [lister];
  for (const member of members) everyone.push(await openDashboard(url, member));
  const admin = await siteClient(url).supabase();
  await admin.auth.signInWithPassword(sampleCredentials('admin'));
  const { data: listings } = await lister.client
    .from('properties')
    .select('id')
    .match({ owner_id: lister.id, status: 'Available' })
    .throwOnError();
  await (await fetch(`${url}/properties`)).text();

  const timesOf = ({ heard }: typeof lister, name: string) =>
    heard.filter(({ table }) => table === name).map(({ at }) => at);
  const enquire = (senders: typeof everyone) => {
    lister.heard.length = 0;
    const enquiry = { name: 'Sample', email: 'sample@example.com', property_id: listings[0]?.id };
    const words = { subject: 'A question', message: 'Is this still available?' };
    const send = ({ client }: typeof lister) =>
      client
        .rpc('send_enquiry', { request_key: randomUUID(), ...enquiry, ...words })
        .throwOnError();
    return timeDelivery(
      url,
      senders.map((sender) => () => send(sender)),
      () => {
        const times = timesOf(lister, 'enquiries');
        return times.length === senders.length ? times : undefined;
      },
    );
  };
  const news = { request_key: randomUUID(), title: 'Sample news', message: 'For every member.' };
  const announce = () =>
    timeDelivery(url, [() => admin.rpc('publish_announcement', news).throwOnError()], () => {
      const times = everyone.flatMap((member) => timesOf(member, 'announcements'));
      return times.length === dashboards ? [Math.max(...times)] : undefined;
    });

  const results = [
    {
      measure: `Delivery; slowest page, with ${dashboards} dashboards open: one enquiry`,
      ...(await enquire(everyone.slice(1, 2))),
    },
    { measure: 'The same: five at once', ...(await enquire(everyone.slice(2, 7))) },
    { measure: 'The same: an announcement to all', ...(await announce()) },
  ];
  await Promise.all(everyone.map(({ client }) => client.realtime.disconnect()));
  return results;
}

export async function measureLiveUpdates(scratchFolder: string): Promise<Result[]> {
  const dataFolder = join(scratchFolder, 'live');
  await cp(await sampleFolder(), dataFolder, { recursive: true });
  const members = await addMembers(dataFolder);
  const site = runEfie({ dataFolder });
  try {
    return await measureOn(await site.ready(), members);
  } finally {
    await site.stop();
  }
}
