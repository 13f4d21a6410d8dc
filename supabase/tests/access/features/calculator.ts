import { everyone, ids, members, self } from '../callers';
import { call, table } from '../entries';
import { adminsWrite } from '../patterns';

const saved = { user_id: ids.owner, property_value: 987_654_321, interest_rate: 24, loan_term: 15 };
const subscription = { user_id: ids.owner, topic: 'rate-alerts' };

export const access = [
  table('mortgage_fees', {
    row: { kind: 'legal', applies_above: 123, percent: 2 },
    change: { percent: 4 },
    select: everyone,
    ...adminsWrite,
  }),
  table('saved_calculations', {
    row: saved,
    change: { loan_term: 20 },
    select: ['owner'],
    // Nobody is granted the column `user_id`, so each saves a calculation of their own.
    insert: members,
    delete: ['owner'],
  }),
  call('saved_calculation_page', {
    openTo: 'members',
    given: { saved_calculations: saved },
    reveals: String(saved.property_value),
    allowed: ['owner'],
  }),
  call('takes_rate_alerts', {
    openTo: 'members',
    given: { 'private.mail_subscriptions': subscription },
    reveals: 'true',
    allowed: ['owner'],
  }),
  call('set_rate_alerts', {
    openTo: 'members',
    args: { subscribed: true },
    writes: ['private.mail_subscriptions', { ...subscription, user_id: self }],
    allowed: members,
  }),
];
