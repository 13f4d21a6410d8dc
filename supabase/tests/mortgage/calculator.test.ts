import { ownerQuery, queuedMailsTo, confirmedUser } from '../../testing';
import { checkViolation } from '../fixtures';

const usual = { property_value: 350_000_00, interest_rate: 24, loan_term: 15 };
const save = ({ client }, changes = {}) =>
  client.from('saved_calculations').insert({ ...usual, ...changes });
const saveMany = ({ client }, length) =>
  client
    .from('saved_calculations')
    .insert(Array.from({ length }, (_unused, index) => ({ ...usual, down_payment: index })))
    .throwOnError();
const pageOf = async ({ client }, page) =>
  (await client.rpc('saved_calculation_page', { page }, { get: true }).throwOnError()).data;

describe('a saved calculation', () => {
  test('keeps every input exactly, and is kept once', async () => {
    const user = await confirmedUser();
    const all = {
      down_payment: 70_000_01,
      interest_rate: 24.123456789,
      property_tax: 1_200_00,
      home_insurance: 600_00,
      city: 'cape-coast',
    };
    await save(user, all).throwOnError();

    expect((await save(user, all)).error.code).toBe('23505');
    expect((await pageOf(user, 1)).items).toMatchObject([
      {
        city: 'cape-coast',
        inputs: {
          amount: 350_000_00,
          downPayment: 70_000_01,
          rate: 24.123456789,
          term: 15,
          propertyTax: 1_200_00,
          homeInsurance: 600_00,
        },
      },
    ]);
  });

  test('is held to the limits of the calculator', async () => {
    const user = await confirmedUser();
    for (const changes of [
      { property_value: 49_999_99 },
      { down_payment: 350_000_00 },
      { interest_rate: 'NaN' },
      { interest_rate: -1 },
      { loan_term: 4 },
      { loan_term: 26 },
      { property_tax: -1 },
      { city: '<b>' },
    ]) {
      expect([changes, (await save(user, changes)).error?.code]).toEqual([changes, checkViolation]);
    }
  });

  test('comes ten a page, newest first, up to a hundred', async () => {
    const user = await confirmedUser();
    expect(await pageOf(user, 3)).toEqual({ total: 0, page: 1, pageCount: 1, items: [] });
    await saveMany(user, 100);

    const last = await pageOf(user, 99);
    expect(last).toMatchObject({ total: 100, page: 10, pageCount: 10 });
    expect(last.items.map((item) => item.inputs.downPayment).join('')).toBe('9876543210');
    expect((await save(user, { loan_term: 5 })).error.message).toBe(
      'You can keep up to 100 calculations. Delete one to save another.',
    );
  });
});

test('rate alerts go only to whoever has asked, until their unsubscribe link stops them', async () => {
  const { id, email, client } = await confirmedUser();
  const alert = () =>
    ownerQuery(`select private.send_mail($1, 'Rates', 'Body', null, 'rate-alerts')`, [id]);
  const state = async () => [
    (await client.rpc('takes_rate_alerts')).data,
    (await ownerQuery(`select from private.subscribers_to('rate-alerts') as s where s = $1`, [id]))
      .length,
    (await queuedMailsTo(email)).length,
  ];

  await alert();
  expect(await state()).toEqual([false, 0, 0]);

  await client.rpc('set_rate_alerts', { subscribed: true }).throwOnError();
  await alert();
  expect(await state()).toEqual([true, 1, 1]);

  const [, token] = (await queuedMailsTo(email))[0].unsubscribe_link.split('=');
  await client.rpc('set_mail_subscription', { token, subscribed: false }).throwOnError();
  expect(await state()).toEqual([false, 0, 0]);
});
