import {
  anonymousClient,
  confirmedUser,
  fetchInOneTick,
  ownerQuery,
  publishableKey,
  serviceClient,
  signedUpUser,
} from '../../testing';

const picture = new Blob(['a picture'], { type: 'image/webp' });
const ended = { status: 401, error: { code: 'PT401', details: 'login_ended' } };

/** A member with a second login, on a device that hears nothing of what the first does. */
async function memberWithDevice() {
  const member = await signedUpUser();
  const device = anonymousClient();
  const { email, password } = member;
  const { session } = (await device.auth.signInWithPassword({ email, password })).data;
  return { ...member, device, token: session.access_token };
}

test.each([
  ['a logout', ({ client, token }) => client.auth.admin.signOut(token, 'local')],
  [
    'a new password',
    ({ client, password }) =>
      client.auth.updateUser({ password: 'a new password', current_password: password }),
  ],
  ['a deletion', ({ client }) => client.rpc('delete_my_account')],
])('after %s, the token is refused by tables, functions and storage', async (_name, end) => {
  const member = await memberWithDevice();
  const { id, device } = member;
  const files = device.storage.from('profile-images');
  expect((await device.from('profiles').select('id')).data).toEqual([{ id }]);
  expect((await files.upload(`${id}/before.webp`, picture)).error).toBeNull();

  expect((await end(member)).error).toBeNull();

  expect(await device.from('enquiries').select('id')).toMatchObject(ended);
  expect(await device.from('profiles').update({ full_name: 'A' }).eq('id', id)).toMatchObject(
    ended,
  );
  expect(await device.rpc('profile_settings', undefined, { get: true })).toMatchObject(ended);
  expect(await device.rpc('become_lister')).toMatchObject(ended);
  expect((await files.upload(`${id}/after.webp`, picture)).error).not.toBeNull();
  expect((await files.list(id)).data).toEqual([]);
  expect((await files.remove([`${id}/before.webp`])).data).toEqual([]);
});

test('the login that sets a new password goes on, and it alone hears live changes', async () => {
  const { id, client, device, password } = await memberWithDevice();
  async function listen(listener) {
    const heard = [];
    const source = { event: 'INSERT', schema: 'public', table: 'notifications' };
    await listener.realtime.setAuth();
    await new Promise((joined) =>
      listener
        .channel('notifications')
        .on('postgres_changes', source, (change) => heard.push(change.new.message))
        .subscribe(joined),
    );
    return heard;
  }
  async function notify(message, witness) {
    await ownerQuery(
      `insert into public.notifications (user_id, type, message) values ($1, 'new_message', $2)`,
      [id, message],
    );
    while (!witness.includes(message)) await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const [onDevice, onClient] = [await listen(device), await listen(client)];
  await notify('Before', onDevice);

  await client.auth.updateUser({ password: 'a new password', current_password: password });
  await notify('After', onClient);
  expect((await client.rpc('current_account')).data.id).toBe(id);

  await device.rpc('require_open_login');
  await Promise.all([client, device].map(({ realtime }) => realtime.disconnect()));
  expect(onDevice).toEqual(['Before']);
});

test('every table with live updates has the policy', async () => {
  const unguarded = await ownerQuery(`
    select tablename from pg_publication_tables where pubname = 'supabase_realtime'
    except
    select tablename from pg_policies where policyname = 'An ended login is refused'
  `);
  expect(unguarded).toEqual([]);
});

test("a login may preview its user's apps, until the right or the login ends", async () => {
  const { id, client } = await signedUpUser();
  const logins = await ownerQuery(
    'select id from auth.sessions where user_id = $1 order by created_at',
    [id],
  );
  const may = async (app_name) =>
    (await serviceClient().rpc('login_may_release', { login_id: logins.at(-1).id, app_name })).data;
  expect(await may('mortgage')).toBe(false);

  await ownerQuery(`insert into private.release_rights values ($1, 'mortgage')`, [id]);
  expect([await may('mortgage'), await may('shell')]).toEqual([true, false]);

  await client.auth.signOut({ scope: 'local' });
  expect(await may('mortgage')).toBe(false);
});

test('tabs that refresh one login at the same moment all keep it', async () => {
  const { session } = (await (await confirmedUser()).client.auth.getSession()).data;
  const init = {
    method: 'POST',
    headers: { apikey: publishableKey, 'content-type': 'application/json' },
    body: JSON.stringify({ refresh_token: session.refresh_token }),
  };
  const answers = await fetchInOneTick(
    Array(4).fill({ path: '/auth/v1/token?grant_type=refresh_token', init }),
  );
  const tokens = answers.map(({ body }) => JSON.parse(body).refresh_token);
  expect(tokens).toEqual(Array(4).fill(expect.any(String)));
  expect(new Set(tokens).size).toBe(1);
});
