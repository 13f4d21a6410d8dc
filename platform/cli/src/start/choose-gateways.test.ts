import { readSettings, secretValues } from '../settings';
import { chooseGateways } from './choose-gateways';

const choose = (environment) => chooseGateways(readSettings(environment), 'http://localhost:3000');

test('without keys a local site has stand-ins, and a public one has nothing', () => {
  expect(choose({})).toMatchObject({
    sms: { inbox: {} },
    smsHours: [7, 21],
    payments: 'simulated',
  });
  for (const environment of [{ HOST: '0.0.0.0' }, { SITE_URL: 'https://example.com' }]) {
    expect(choose(environment)).toMatchObject({ sms: undefined, payments: 'off' });
  }
});

test('keys choose the providers, and are kept out of logs and errors', () => {
  const keys = { ARKESEL_API_KEY: 'arkesel-key', PAYSTACK_SECRET_KEY: 'sk_live_key' };
  const { sms, payments } = choose(keys);
  expect([sms.inbox, payments]).toEqual([
    undefined,
    { url: 'https://api.paystack.co', secretKey: 'sk_live_key' },
  ]);
  expect(secretValues(readSettings(keys))).toEqual(expect.arrayContaining(Object.values(keys)));
  expect(() => choose({ PAYSTACK_SECRET_KEY: 'pk_live_key' })).toThrow(
    /^(?!.*pk_live).*secret key/,
  );
});

test.each(['21-7', '7', '0-25'])('EFIE_SMS_HOURS cannot be %s', (EFIE_SMS_HOURS) => {
  expect(() => choose({ EFIE_SMS_HOURS })).toThrow(/^EFIE_SMS_HOURS must be/);
});
