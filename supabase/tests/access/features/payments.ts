import { everyone, ids, members, self } from '../callers';
import { call, table } from '../entries';
import { draft, hidden, othersListing } from '../world';

const reservation = { purpose: 'reservation', subject_id: othersListing.id };
const payment = {
  ...reservation,
  user_id: ids.owner,
  description: 'Something that was paid for',
  property_price: 500_000_00,
  amount: 5_000_00,
  method: 'card',
};
const application = {
  id: 900_001,
  user_id: ids.owner,
  property_value: 500_000_00,
  interest_rate: 24,
  loan_term: 15,
  fee: 7_654_32,
  full_name: 'Akosua the Applicant',
  phone: '+233244123456',
  employment: 'Employed',
  monthly_income: 30_000_00,
};
const fee = { purpose: 'application_fee', subject_id: application.id };

export const access = [
  table('payments', { row: payment, change: { amount: 1 }, select: ['owner'] }),
  call('payment_page', {
    openTo: 'members',
    given: { payments: payment },
    reveals: payment.description,
    allowed: ['owner'],
  }),
  call('payment_quote', {
    when: 'a sale',
    openTo: 'visitors',
    args: reservation,
    reveals: othersListing.title,
    allowed: everyone,
  }),
  ...[draft, hidden].map(({ id, title }) =>
    call('payment_quote', {
      when: title,
      openTo: 'visitors',
      args: { ...reservation, subject_id: id },
      reveals: title,
    }),
  ),
  call('payment_quote', {
    when: 'already paid',
    openTo: 'visitors',
    given: { payments: payment },
    args: reservation,
    reveals: payment.description,
    allowed: ['owner'],
  }),
  call('payment_quote', {
    when: 'an application',
    openTo: 'visitors',
    given: { mortgage_applications: application },
    args: fee,
    reveals: String(application.fee),
    allowed: ['owner'],
  }),
  call('make_payment', {
    when: 'a sale',
    openTo: 'members',
    args: { ...reservation, shown_amount: 5_000_00, method: 'card' },
    writes: ['payments', { user_id: self, is_simulated: true }],
    allowed: members,
  }),
  call('make_payment', {
    when: 'an application',
    openTo: 'members',
    given: { mortgage_applications: application },
    args: { ...fee, shown_amount: application.fee, method: 'card' },
    writes: ['payments', { user_id: ids.owner, amount: application.fee }],
    allowed: ['owner'],
  }),
];
