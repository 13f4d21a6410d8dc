import { anonymousClient, signedUpUser } from '../../testing';
import { admin, checkViolation, permissionDenied, suspend } from '../fixtures';

const accountOf = async ({ client }) =>
  (await client.rpc('current_account', undefined, { get: true }).throwOnError()).data;
const detailsOf = async ({ client }) =>
  (await client.from('profile_details').select('phone, newsletter').single()).data;

test('signing up keeps the name, phone, newsletter choice and wish to list', async () => {
  const user = await signedUpUser({
    metadata: {
      full_name: ' Dr.  Ɛfua Ɔdɔ ',
      phone: '+233244123456',
      newsletter: true,
      role: 'landlord',
    },
  });

  expect(await accountOf(user)).toEqual({
    id: user.id,
    name: 'Dr. Ɛfua Ɔdɔ',
    role: 'landlord',
    avatarUrl: null,
  });
  expect(await detailsOf(user)).toEqual({ phone: '+233244123456', newsletter: true });
});

test.each([
  undefined,
  { full_name: { first: 1 }, phone: ['+233244123456'], newsletter: 'maybe', role: 7 },
  { full_name: ' \n ', phone: '024 412 3456', newsletter: null, role: 'LANDLORD' },
])('odd metadata still makes a plain account: %j', async (metadata) => {
  const user = await signedUpUser({ metadata });

  expect(await accountOf(user)).toMatchObject({ name: user.email, role: 'user' });
  expect(await detailsOf(user)).toEqual({ phone: null, newsletter: false });
});

test('an overlong name is shortened, and does not break the sign-up', async () => {
  const user = await signedUpUser({ metadata: { full_name: 'a'.repeat(2000) } });

  expect((await accountOf(user)).name).toBe('a'.repeat(120));
});

test('claiming to be an admin, at sign-up or later, grants nothing', async () => {
  await signedUpUser();
  const user = await signedUpUser({ metadata: { role: 'admin' } });
  expect((await accountOf(user)).role).toBe('user');

  const edit = await user.client.auth.updateUser({ data: { role: 'admin', is_admin: true } });
  expect(edit.error).toBeNull();
  await user.client.auth.refreshSession();

  expect((await accountOf(user)).role).toBe('user');
  expect((await user.client.from('profiles').select('id')).data).toEqual([{ id: user.id }]);
});

test('a user cannot write their own role', async () => {
  const { id, client } = await signedUpUser();
  const roles = client.from('user_roles');

  for (const attempt of [
    roles.update({ role: 'admin' }).eq('user_id', id),
    roles.upsert({ user_id: id, role: 'admin' }),
    roles.delete().eq('user_id', id),
  ]) {
    expect((await attempt).error?.code).toBe(permissionDenied);
  }
});

describe.each([
  ['profiles', 'id', { full_name: 'Changed' }],
  ['profile_details', 'user_id', { newsletter: true }],
  ['user_roles', 'user_id', { role: 'landlord' }],
])('%s', (table, key, change) => {
  test('is read by its user and admins, and is closed to everyone else', async () => {
    const [user, other, operator] = await Promise.all([signedUpUser(), signedUpUser(), admin()]);
    const read = (client) => client.from(table).select().eq(key, user.id);
    const before = (await read(user.client)).data;

    expect(before).toHaveLength(1);
    expect((await read(anonymousClient())).error.code).toBe(permissionDenied);
    expect((await read(other.client)).data).toEqual([]);

    for (const client of [anonymousClient(), other.client]) {
      await client.from(table).update(change).eq(key, user.id);
      await client.from(table).delete().eq(key, user.id);
    }
    expect((await read(operator.client)).data).toEqual(before);
  });
});

test('a user edits their profile until they are suspended', async () => {
  const user = await signedUpUser();
  const rename = (full_name) =>
    user.client.from('profiles').update({ full_name }).eq('id', user.id);

  await rename('Before');
  expect((await rename(' ')).error.code).toBe(checkViolation);
  await suspend(user);
  await rename('After');

  expect((await accountOf(user)).name).toBe('Before');
});

test('a visitor has no current account to ask for', async () => {
  expect((await anonymousClient().rpc('current_account')).error.code).toBe(permissionDenied);
});
