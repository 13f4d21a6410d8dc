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
  const heard: string[] = [];
  const joins = sources.map(
    ([table, column]) =>
      new Promise((resolve) => {
        const filter = column && `${column}=eq.${data.user.id}`;
        client
          .channel(randomUUID())
          .on('postgres_changes', { event: 'INSERT', schema: 'public', table, filter }, () =>
            heard.push(table),
          )
          .subscribe((status: string) => status === 'SUBSCRIBED' && resolve(status));
      }),
  );
  await Promise.all(joins);
  return { id: data.user.id, client, heard };
}

/** From sending to the last delivery, while a visitor loads one page after another. */
async function timeDelivery(
  url: string,
  send: () => PromiseLike<unknown>,
  isDelivered: () => boolean,
) {
  const pages: number[] = [];
  let delivery = 0;
  const start = performance.now();
  async function browse() {
    while (!delivery || performance.now() - start < 2000) {
      const asked = performance.now();
      await (await fetch(`${url}/properties`)).text();
      pages.push(performance.now() - asked);
      await sleep(100);
    }
  }
  const browsing = browse();
  await send();
  while (!isDelivered() && performance.now() - start < 60_000) await sleep(5);
  delivery = performance.now() - start;
  await browsing;
  const page = Math.max(...pages);
  return {
    target: `≤ ${seconds(targetMilliseconds)} each`,
    figure: `Delivered in ${seconds(delivery)}, slowest page ${seconds(page)}`,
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

  const enquire = (senders: typeof everyone) => {
    lister.heard.length = 0;
    const enquiry = { name: 'Sample', email: 'sample@example.com', property_id: listings[0]?.id };
    const words = { subject: 'A question', message: 'Is this still available?' };
    const send = ({ client }: typeof lister) =>
      client
        .rpc('send_enquiry', { request_key: randomUUID(), ...enquiry, ...words })
        .throwOnError();
    const arrived = () => lister.heard.filter((table) => table === 'enquiries').length;
    return timeDelivery(
      url,
      () => Promise.all(senders.map(send)),
      () => arrived() === senders.length,
    );
  };
  const news = { request_key: randomUUID(), title: 'Sample news', message: 'For every member.' };
  const announce = () =>
    timeDelivery(
      url,
      () => admin.rpc('publish_announcement', news).throwOnError(),
      () => everyone.every(({ heard }) => heard.includes('announcements')),
    );

  const results = [
    {
      measure: `One enquiry, ${dashboards} dashboards open`,
      ...(await enquire(everyone.slice(1, 2))),
    },
    { measure: 'Five at once', ...(await enquire(everyone.slice(2, 7))) },
    { measure: 'An announcement to all of them', ...(await announce()) },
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
