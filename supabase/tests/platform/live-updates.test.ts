import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { anonymousClient, ownerQuery, confirmedUser } from '../../testing';
import { booked, forgetBookings } from '../booking-fixtures';
import { landlord } from '../fixtures';

// Realtime sends a deleted row's key to every unfiltered subscriber, whatever the policies say.
test('the key of every published table is a bare serial number', async () => {
  const keys = await ownerQuery<{ name: string; serial: boolean }>(`
    select prrelid::regclass::text as name, coalesce(bool_and(attidentity = 'a'), false) as serial
    from pg_publication_rel
    left join pg_index on indrelid = prrelid and indisprimary
    left join pg_attribute on attrelid = indrelid and attnum = any (indkey)
    group by prrelid
  `);

  expect(keys).toContainEqual({ name: 'bookings', serial: true });
  expect(keys.filter(({ serial }) => !serial)).toEqual([]);
});

/** Every change in every published table that reaches the client, unless a source narrows it. */
async function listen({ client }, source = {}) {
  const heard = [];
  await client.realtime.setAuth();
  await new Promise((resolve) =>
    client
      .channel(randomUUID())
      .on('postgres_changes', { event: '*', schema: 'public', ...source }, (change) =>
        heard.push(change),
      )
      .subscribe((status) => status === 'SUBSCRIBED' && resolve(status)),
  );
  return heard;
}

describe('when a tenant books and writes to a host', () => {
  const visitor = { client: anonymousClient() };
  let tenant, host, other, booking, heard;
  const tablesNaming = ({ id }, changes) =>
    [
      ...new Set(
        changes.filter((change) => JSON.stringify(change).includes(id)).map(({ table }) => table),
      ),
    ].sort();
  const ofBooking = (changes) =>
    changes.filter(
      (change) => change.table === 'bookings' && (change.new.id ?? change.old.id) === booking.id,
    );
  const until = async (isDone) => {
    while (!isDone()) await pause(10);
  };

  beforeAll(async () => {
    [tenant, host, other] = await Promise.all([confirmedUser(), landlord(), confirmedUser()]);
    heard = {
      byTenant: await listen(tenant),
      byHost: await listen(host),
      byVisitor: await listen(visitor),
      byOtherAsTenant: await listen(other, {
        table: 'bookings',
        filter: `tenant_id=eq.${tenant.id}`,
      }),
      byOther: await listen(other),
    };

    booking = await booked(tenant, host);
    const { property_id } = booking;
    await tenant.client
      .rpc('send_enquiry', {
        request_key: randomUUID(),
        property_id,
        name: 'Sample Visitor',
        email: tenant.email,
        subject: 'Viewing',
        message: 'Is there parking?',
      })
      .throwOnError();
    const bothSides = [heard.byTenant, heard.byHost];
    await until(() => bothSides.every((each) => tablesNaming(tenant, each).includes('enquiries')));

    // Changes arrive in order, so by this one all that came before it has been judged.
    await forgetBookings(tenant, host);
    await until(() => ofBooking(heard.byOther).length > 0);
  });
  afterAll(() =>
    Promise.all([tenant, host, other, visitor].map(({ client }) => client.removeAllChannels())),
  );

  test('both hear of it, and each of only their own notifications', () => {
    expect(tablesNaming(tenant, heard.byTenant)).toEqual(
      expect.arrayContaining(['bookings', 'enquiries', 'notifications']),
    );
    expect(tablesNaming(host, heard.byHost)).toEqual(['bookings', 'enquiries', 'notifications']);
    expect(tablesNaming(tenant, heard.byHost)).toEqual(['bookings', 'enquiries']);
    expect(tablesNaming(host, heard.byTenant)).toEqual(['bookings', 'enquiries']);
  });

  test("nobody else hears a row, even by asking for the tenant's", () => {
    const overheard = [...heard.byOther, ...heard.byVisitor];

    expect([...tablesNaming(tenant, overheard), ...tablesNaming(host, overheard)]).toEqual([]);
    expect(heard.byOtherAsTenant).toEqual([]);
  });

  test('a deletion tells another user only a number', () => {
    expect(
      ofBooking(heard.byOther).map((change) => [change.eventType, change.new, change.old]),
    ).toEqual([['DELETE', {}, { id: booking.id }]]);
  });
});
