import { randomInt } from 'node:crypto';
import { anonymousClient, ownerQuery, serviceClient, confirmedUser } from '../testing';
import type { Database } from '../types/database';

type User = Awaited<ReturnType<typeof confirmedUser>>;
type Client = User['client'];
type ListingColumns = Partial<Database['public']['Tables']['properties']['Insert']>;

export const permissionDenied = '42501';
export const checkViolation = '23514';

/** Test files share a database, so each finds its own rows by a word that no other has. */
export const uniqueWord = () =>
  Array.from({ length: 14 }, () => 'bcdfghjkmnpqrtvwxz'.charAt(randomInt(18))).join('');

export const landlord = () => confirmedUser({ metadata: { role: 'landlord' } });

export async function admin() {
  const user = await confirmedUser();
  await ownerQuery(`update public.user_roles set role = 'admin' where user_id = $1`, [user.id]);
  return user;
}

export const suspend = (user: User) =>
  ownerQuery('update public.user_roles set suspended_at = now() where user_id = $1', [user.id]);

export async function publish({ client }: User, columns: ListingColumns = {}) {
  const { data } = await client
    .from('properties')
    .insert({ title: 'A house', status: 'Available', ...columns })
    .select()
    .single()
    .throwOnError();
  return data;
}

export async function placeId(slug: string) {
  const places = anonymousClient().from('places');
  return (await places.select('id').eq('slug', slug).single().throwOnError()).data.id;
}

export async function moderate(id: number, flags: { is_hidden?: boolean; is_featured?: boolean }) {
  const moderation = serviceClient().from('property_moderation');
  await moderation.upsert({ property_id: id, ...flags }).throwOnError();
  // Fixtures are all alike, so its owner's next one would be hidden as this one coming back.
  await ownerQuery('delete from private.flagged_listings where id = $1', [id]);
}

/** Takes the filters as a URL's query has them, or anything else that a caller might send. */
export async function searchPage(filters: unknown, client: Client = anonymousClient()) {
  const call = client.rpc('search_page', { filters: JSON.stringify(filters) }, { get: true });
  return (await call.throwOnError()).data;
}

export async function listingPage(id: number | string, client: Client = anonymousClient()) {
  const call = client.rpc('listing_page', { listing_id: String(id) }, { get: true });
  return (await call.throwOnError()).data;
}

export async function titlesFound(filters: unknown, client?: Client) {
  const page = (await searchPage(filters, client)) as { data: { listings: { title: string }[] } };
  return page.data.listings.map(({ title }) => title);
}

/** As a site server would. Text messages go at any hour, unless `changes` says otherwise. */
export async function setGateways(
  changes: Partial<Database['public']['Functions']['set_gateways']['Args']> = {},
) {
  const usual = {
    sms: 'inbox',
    sms_per_day: 100_000,
    sms_from: 0,
    sms_until: 24,
    payments: 'simulated',
  };
  await serviceClient()
    .rpc('set_gateways', { ...usual, ...changes })
    .throwOnError();
}

export const uniquePhone = () => `+23324${randomInt(1e6, 1e7)}`;

/** Oldest first. */
export const queuedSmsTo = (phone: string) =>
  ownerQuery<{ body: string; link: string }>(
    `select body, link from private.outbox where channel = 'sms' and address = $1 order by id`,
    [phone],
  );

/** Gives the number, which then takes the user's notices. */
export async function verifyPhone({ client }: User, phone = uniquePhone()) {
  await client.rpc('send_phone_code', { phone }).throwOnError();
  const code = (await queuedSmsTo(phone)).at(-1)?.body.slice(0, 6) ?? '';
  await client.rpc('verify_phone', { code }).throwOnError();
  await client.rpc('set_notice_phone', { phone }).throwOnError();
  return phone;
}
