import { ids, members, self, type Caller } from '../callers';
import { call } from '../entries';
import { gateways } from '../world';

const phone = '+233244900001';
const forOwner = {
  openTo: 'members' as const,
  given: { 'private.verified_phones': { phone, user_id: ids.owner } },
  allowed: ['owner'] as Caller[],
};

export const access = [
  call('set_gateways', {
    openTo: 'service',
    args: { sms: 'off', sms_per_day: 1, sms_from: 0, sms_until: 1, payments: 'simulated' },
    writes: ['private.gateways', { payments: 'simulated' }],
  }),
  call('send_phone_code', {
    openTo: 'members',
    given: { 'private.gateways': gateways },
    args: { phone },
    writes: ['private.phone_codes', { user_id: self }],
    allowed: members,
  }),
  call('verify_phone', {
    ...forOwner,
    given: { 'private.phone_codes': { user_id: ids.owner, phone, code: '123456' } },
    args: { code: '123456' },
    writes: ['private.verified_phones', { user_id: ids.owner }],
  }),
  call('own_phones', { ...forOwner, reveals: phone }),
  call('set_notice_phone', {
    ...forOwner,
    args: { phone },
    writes: ['private.verified_phones', { takes_notices: true }],
  }),
  call('remove_phone', {
    ...forOwner,
    args: { phone },
    removes: ['private.verified_phones', { phone }],
  }),
];
