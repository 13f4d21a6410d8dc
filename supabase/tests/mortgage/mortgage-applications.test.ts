import { notificationsOf, ownerQuery, queuedMailsTo, confirmedUser } from '../../testing';
import { checkViolation } from '../fixtures';

const answers = {
  property_value: 500_000_00,
  down_payment: 100_000_00,
  interest_rate: 24,
  loan_term: 15,
  fee: 6_000_00,
  full_name: 'Ama Mensah',
  phone: '+233244123456',
  employment: 'Employed',
  monthly_income: 30_000_00,
};
const submit = ({ client }, changes = {}) =>
  client.rpc('submit_mortgage_application', { ...answers, ...changes });
const own = async ({ client }) =>
  (await client.rpc('my_mortgage_applications', {}, { get: true }).throwOnError()).data.items;
const subjects = async ({ email }) => (await queuedMailsTo(email)).map((mail) => mail.subject);

let admin;
const move = (application, new_status, note) =>
  admin.client.rpc('move_mortgage_application', { application, new_status, note });
const lenders = () => admin.client.from('lenders');
async function addLender() {
  const lender = {
    name: `Bank ${crypto.randomUUID()}`,
    rate: 22.1,
    processing_percent: 1,
    most_loan: 1,
  };
  return (await lenders().insert(lender).select().single().throwOnError()).data;
}

beforeAll(async () => {
  admin = await confirmedUser();
  await ownerQuery(`update public.user_roles set role = 'admin' where user_id = $1`, [admin.id]);
});

test('only a change of rate is mailed, and only to subscribers', async () => {
  const [subscriber, other] = await Promise.all([confirmedUser(), confirmedUser()]);
  await subscriber.client.rpc('set_rate_alerts', { subscribed: true }).throwOnError();
  const { id, name } = await addLender();
  for (const change of [{ rate: 22.1, most_years: 10 }, { rate: 20 }, { rate: 20.25 }]) {
    await lenders().update(change).eq('id', id).throwOnError();
  }

  expect(await subjects(subscriber)).toEqual([
    `${name} has lowered its mortgage rate to 20%`,
    `${name} has raised its mortgage rate to 20.25%`,
  ]);
  expect((await queuedMailsTo(subscriber.email))[0].body).toContain('from 22.1% to 20%');
  expect(await subjects(other)).toEqual([]);
});

test('a double tap makes one application and one mail, and ends the draft', async () => {
  const user = await confirmedUser();
  const drafts = () => user.client.from('mortgage_application_drafts');
  await drafts()
    .upsert({ answers: { income: '9' } })
    .throwOnError();
  const [one, other] = await Promise.all([submit(user).throwOnError(), submit(user)]);

  const applications = await own(user);
  expect(other.data).toBe(one.data);
  expect(applications).toMatchObject([{ status: 'Submitted', fee: 6_000_00, steps: [] }]);
  expect(await subjects(user)).toEqual([
    `We have your mortgage application MA-${100_000 + one.data}`,
  ]);
  expect((await drafts().select()).data).toEqual([]);
});

test('the rate and the fee must be the ones in force, and then outlive the lender', async () => {
  const user = await confirmedUser();
  const { id, name } = await addLender();
  const terms = { lender_id: id, interest_rate: 22.1, fee: 4_000_00 };
  for (const changes of [{ fee: 1 }, { ...terms, fee: 6_000_00 }, { ...terms, interest_rate: 2 }]) {
    expect((await submit(user, changes)).error.message).toMatch(/^The rate or the fee has changed/);
  }

  await submit(user, terms).throwOnError();
  await lenders().delete().eq('id', id).throwOnError();
  expect(await own(user)).toMatchObject([
    { lender_name: name, interest_rate: 22.1, fee: 4_000_00 },
  ]);
  expect((await submit(user, terms)).error.message).toMatch(/no longer listed/);
});

test('answers are held to the limits of the form', async () => {
  const user = await confirmedUser();
  for (const changes of [
    { full_name: ' ' },
    { phone: '0244123456' },
    { employment: 'Chief' },
    { monthly_income: 0 },
    { interest_rate: 'NaN' },
    { notes: 'x'.repeat(1001) },
  ]) {
    expect([changes, (await submit(user, changes)).error?.code]).toEqual([changes, checkViolation]);
  }
});

test('three may wait at once, and withdrawing one is final and makes room', async () => {
  const user = await confirmedUser();
  for (const loan_term of [5, 6, 7]) await submit(user, { loan_term }).throwOnError();
  expect((await submit(user)).error.message).toMatch(/^You have 3 applications waiting/);

  const [{ id }] = await own(user);
  await user.client.rpc('withdraw_mortgage_application', { application: id }).throwOnError();
  expect((await move(id, 'Approved')).error.message).toMatch(/has withdrawn/);
  await submit(user).throwOnError();
});

test('each move is a step, a notification and a mail, once', async () => {
  const user = await confirmedUser();
  const { data: id } = await submit(user).throwOnError();
  const headline = `Your mortgage application MA-${100_000 + id} is`;
  const found = async (show) =>
    (await admin.client.rpc('admin_mortgage_applications', { show, search: user.email })).data
      .total;
  expect((await move(id, 'Withdrawn')).error.code).toBe('PT400');
  await move(id, 'Under review', 'Send a payslip').throwOnError();
  await move(id, 'Under review', 'Send a payslip').throwOnError();
  expect([await found('open'), await found('closed')]).toEqual([1, 0]);
  await move(id, 'Approved').throwOnError();

  expect([await found('open'), await found('closed')]).toEqual([0, 1]);
  expect((await own(user))[0].steps).toMatchObject([
    { status: 'Under review', note: 'Send a payslip' },
    { status: 'Approved', note: null },
  ]);
  expect((await subjects(user)).slice(1)).toEqual([
    `${headline} under review`,
    `${headline} approved`,
  ]);
  expect((await notificationsOf(user.id)).map(({ message }) => message).sort()).toEqual([
    `${headline} approved`,
    `${headline} under review. Send a payslip`,
  ]);
  const late = await user.client.rpc('withdraw_mortgage_application', { application: id });
  expect(late.error.message).toMatch(/already been decided/);
});

test('applications, their steps and the draft are exported, and deleted with the account', async () => {
  const user = await confirmedUser();
  const { data: id } = await submit(user, { notes: 'My own note' }).throwOnError();
  await move(id, 'Declined', 'The answer').throwOnError();
  await user.client.from('mortgage_application_drafts').upsert({ answers: { notes: 'Unsent' } });

  const exported = JSON.stringify((await user.client.rpc('export_my_data').throwOnError()).data);
  for (const words of ['My own note', 'The answer', 'Unsent']) expect(exported).toContain(words);

  await user.client.rpc('delete_my_account').throwOnError();
  expect((await admin.client.from('mortgage_applications').select().eq('id', id)).data).toEqual([]);
});
