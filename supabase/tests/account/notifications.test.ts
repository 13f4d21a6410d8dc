import { anonymousClient, notificationsOf, ownerQuery, confirmedUser } from '../../testing';
import { permissionDenied } from '../fixtures';

let user;

beforeAll(async () => {
  user = await confirmedUser();
  await ownerQuery(`select private.notify($1, 'greeting', 'Akwaaba', '/dashboard')`, [user.id]);
});

const markRead = ({ client }) =>
  client
    .from('notifications')
    .update({ read_at: new Date().toISOString() })
    .eq('user_id', user.id)
    .select('message');

test('a user reads a notification and marks it as read', async () => {
  expect((await markRead(user)).data).toEqual([{ message: 'Akwaaba' }]);
});

test('nobody else sees it or marks it', async () => {
  const other = await confirmedUser();
  expect((await other.client.from('notifications').select()).data).toEqual([]);
  expect((await markRead(other)).data).toEqual([]);
  expect((await anonymousClient().from('notifications').select()).error.code).toBe(
    permissionDenied,
  );
});

test('a browser neither writes nor rewords one', async () => {
  const notifications = user.client.from('notifications');
  const forged = await notifications.insert({ user_id: user.id, type: 'x', message: 'Forged' });
  const reworded = await notifications.update({ message: 'Forged' }).eq('user_id', user.id);
  expect([forged.error.code, reworded.error.code]).toEqual([permissionDenied, permissionDenied]);
  expect(await notificationsOf(user.id)).toEqual([
    { type: 'greeting', message: 'Akwaaba', link: '/dashboard', metadata: {} },
  ]);
});
