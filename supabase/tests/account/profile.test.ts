import { anonymousClient, ownerQuery, queuedMailsTo, confirmedUser } from '../../testing';
import { admin, checkViolation, publish, suspend } from '../fixtures';

let user;
beforeAll(async () => {
  user = await confirmedUser({ metadata: { full_name: 'Sample Visitor' } });
});

const read = async ({ client }, name) => (await client.rpc(name).throwOnError()).data;
const update = ({ client }, full_name, phone) => client.rpc('update_profile', { full_name, phone });
const prefer = ({ client }, subscribed, topic = 'booking_reminders') =>
  client.rpc('set_mail_preference', { topic, subscribed });

test('name and phone change together or not at all, and the phone can be removed', async () => {
  await update(user, ' Dr.  Ɛfua\nƆpoku ', '+233244123456').throwOnError();
  expect((await update(user, 'Another Name', '12345')).error.code).toBe(checkViolation);
  for (const name of [' ', null, 'a'.repeat(121)]) {
    expect((await update(user, name, '')).error.code).toBe(checkViolation);
  }
  expect(await read(user, 'profile_settings')).toMatchObject({
    fullName: 'Dr. Ɛfua Ɔpoku',
    phone: '+233244123456',
    hasPassword: true,
  });

  await update(user, 'Ɛfua', '').throwOnError();
  expect((await read(user, 'profile_settings')).phone).toBeNull();
});

test('every topic is offered, and its switch is the one that its unsubscribe link turns', async () => {
  const isOn = async () =>
    (await read(user, 'profile_settings')).topics.find(({ name }) => name === 'booking_reminders')
      .isSubscribed;
  const remind = () =>
    ownerQuery(`select private.send_mail($1, 'Soon', 'Body', null, 'booking_reminders')`, [
      user.id,
    ]);

  expect((await read(user, 'profile_settings')).topics).toEqual(
    expect.arrayContaining(
      await ownerQuery(
        'select name, label, not is_opt_in as "isSubscribed" from private.mail_topics',
      ),
    ),
  );

  await remind();
  await prefer(user, false).throwOnError();
  await remind();
  expect([await isOn(), await queuedMailsTo(user.email)]).toEqual([false, []]);

  await prefer(user, true).throwOnError();
  await remind();
  const token = (await queuedMailsTo(user.email))[0].unsubscribe_link.split('=')[1];
  await anonymousClient().rpc('set_mail_subscription', { token, subscribed: false });
  expect(await isOn()).toBe(false);

  expect((await prefer(user, false, 'nothing')).error.message).toBe('There are no such emails.');
});

test('a user becomes a lister, and an admin stays an admin', async () => {
  const anAdmin = await admin();
  await expect(publish(user)).rejects.toBeDefined();

  await Promise.all([user, anAdmin].map((each) => read(each, 'become_lister')));

  expect((await publish(user, { status: 'Draft' })).owner_id).toBe(user.id);
  expect((await read(anAdmin, 'current_account')).role).toBe('admin');
});

test('a suspended user is told why nothing changes, and can still have their data', async () => {
  const suspended = await confirmedUser();
  await suspend(suspended);

  for (const call of [
    update(suspended, 'Ama', ''),
    prefer(suspended, false),
    suspended.client.rpc('become_lister'),
    suspended.client.rpc('delete_my_account'),
  ]) {
    expect((await call).error.message).toMatch(/account is suspended/);
  }
  expect((await read(suspended, 'export_my_data')).account.email).toBe(suspended.email);
});
