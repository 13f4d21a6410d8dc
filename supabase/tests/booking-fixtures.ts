import { anonymousClient, ownerQuery } from '../testing';
import type { Database } from '../types/database';
import { publish, type landlord } from './fixtures';

type User = Awaited<ReturnType<typeof landlord>>;
type Request = Partial<Database['public']['Functions']['request_booking']['Args']>;

const dayMilliseconds = 24 * 60 * 60 * 1000;
const today = new Date();
const monday = today.getTime() + (15 - today.getUTCDay()) * dayMilliseconds;

/** A day of a week that is well ahead, whenever the tests run. Monday is 1. */
export const dayOf = (weekday: number) =>
  new Date(monday + (weekday - 1) * dayMilliseconds).toISOString().slice(0, 10);

let slotsUsed = 0;

/** An hour within the default viewing hours that this test file has not used yet. */
export function unusedSlot() {
  const index = slotsUsed++;
  const day = Math.floor(index / 7);
  return `${dayOf(8 + day + Math.floor(day / 6))}T${10 + (index % 7)}:00:00Z`;
}

export const request = ({ client }: Pick<User, 'client'>, values: Request) =>
  client.rpc('request_booking', {
    start_date: values.start_date ?? unusedSlot(),
    mode: 'in_person',
    contact_name: 'Ɛfua Ɔpoku',
    contact_email: 'typed@example.com',
    contact_phone: '+233000000001',
    ...values,
  });

/** A request to view a new listing of the host's. */
export async function booked(tenant: User, host: User, values: Request = {}) {
  const listing = await publish(host);
  const { data } = await request(tenant, { property_id: listing.id, ...values }).throwOnError();
  return stored(data);
}

export async function stored(id: number) {
  type Row = Database['public']['Tables']['bookings']['Row'];
  const sql = 'select to_jsonb(bookings) as booking from public.bookings where id = $1';
  const [row] = await ownerQuery<{ booking: Row }>(sql, [id]);
  if (!row) throw new Error(`There is no booking ${id}.`);
  return row.booking;
}

export async function appointmentPage(subject: { property?: unknown; agent?: unknown }) {
  const values = { property: '', agent: '', ...subject } as { property: string; agent: string };
  const call = anonymousClient().rpc('appointment_page', values, { get: true });
  return (await call.throwOnError()).data;
}

/** Frees users of their bookings and rate limits, since new users are slow to make. */
export async function forgetBookings(...users: User[]) {
  const ids = users.map(({ id }) => id).join();
  const among = `any(string_to_array($1, ','))`;
  await ownerQuery(`delete from public.bookings where tenant_id::text = ${among}`, [ids]);
  await ownerQuery(`delete from private.rate_uses where left(key, 36) = ${among}`, [ids]);
  await ownerQuery(`delete from private.outbox where recipient_id::text = ${among}`, [ids]);
  await ownerQuery(`delete from public.notifications where user_id::text = ${among}`, [ids]);
}

/** Shifts a booking's dates as if time had passed until `left` remains before one of them. */
export const passTimeUntil = (id: number, moment: 'start_date' | 'answer_by', left: string) =>
  ownerQuery(
    `with passed as (select ${moment} - now() - $2::interval as span from public.bookings where id = $1)
     update public.bookings
     set (start_date, end_date, answer_by, created_at) =
       (start_date - span, end_date - span, answer_by - span, created_at - span)
     from passed
     where id = $1`,
    [id, left],
  );
