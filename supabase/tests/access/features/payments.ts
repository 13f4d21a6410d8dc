import { everyone, ids, members, self } from '../callers';
import { call, table } from '../entries';
import { draft, gateways, hidden, listing, othersListing } from '../world';

const sample = { ...othersListing, id: 900_101, is_sample: true };
const reservation = { purpose: 'reservation', subject_id: sample.id };
const simulated = { 'private.gateways': gateways, properties: sample };
const selling = {
  'private.gateways': { ...gateways, payments: 'paystack' },
};
const payment = {
  ...reservation,
  user_id: ids.owner,
  description: 'Something that was paid for',
  property_price: 500_000_00,
  amount: 5_000_00,
  method: 'card',
  status: 'paid',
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

const reference = 'PAY-900001';
const real = { ...payment, id: 900_001, is_simulated: false, gateway_reference: reference };
const pending = { ...real, status: 'pending' };
const forWorker = {
  openTo: 'service',
  given: {
    payments: pending,
    'private.payment_checks': { payment_id: real.id, due_at: '2026-01-01' },
  },
} as const;

export const access = [
  call('start_payment', {
    openTo: 'members',
    given: { ...selling, mortgage_applications: { ...application, lender_name: 'A bank' } },
    args: { ...fee, shown_amount: application.fee },
    writes: ['payments', { user_id: ids.owner, is_simulated: false }],
    allowed: ['owner'],
  }),
  call('check_payment', {
    openTo: 'members',
    given: { payments: real },
    args: { reference },
    reveals: payment.description,
    allowed: ['owner'],
  }),
  call('admin_payments', {
    openTo: 'members',
    given: { payments: real },
    reveals: payment.description,
    allowed: ['admin'],
  }),
  call('refund_payment', {
    openTo: 'members',
    given: { ...selling, payments: real },
    args: { reference },
    writes: ['payments', { refund: 'due' }],
    allowed: ['admin'],
  }),
  call('lease_payment', {
    ...forWorker,
    writes: ['private.payment_checks', { payment_id: real.id }],
  }),
  call('queue_payment_check', {
    openTo: 'service',
    given: { payments: pending },
    args: { reference },
    writes: ['private.payment_checks', { payment_id: real.id }],
  }),
  call('record_checkout', {
    ...forWorker,
    args: { reference },
    writes: ['payments', { status: 'failed' }],
  }),
  call('record_transaction', {
    ...forWorker,
    args: { reference, status: 'failed' },
    writes: ['payments', { status: 'failed' }],
  }),
  call('payment_quote', {
    when: 'a placement',
    openTo: 'visitors',
    given: selling,
    args: { purpose: 'featured_listing', subject_id: listing.id },
    reveals: 'not on sale',
    allowed: ['owner'],
    isPublicView: true,
  }),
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
    given: simulated,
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
    given: { ...simulated, payments: payment },
    args: reservation,
    reveals: payment.description,
    allowed: ['owner'],
  }),
  call('payment_quote', {
    when: 'an application',
    openTo: 'visitors',
    given: { ...simulated, mortgage_applications: application },
    args: fee,
    reveals: String(application.fee),
    allowed: ['owner'],
  }),
  call('make_payment', {
    when: 'a sale',
    openTo: 'members',
    given: simulated,
    args: { ...reservation, shown_amount: 5_000_00, method: 'card' },
    writes: ['payments', { user_id: self, is_simulated: true }],
    allowed: members,
  }),
  call('make_payment', {
    when: 'an application',
    openTo: 'members',
    given: { ...simulated, mortgage_applications: application },
    args: { ...fee, shown_amount: application.fee, method: 'card' },
    writes: ['payments', { user_id: ids.owner, amount: application.fee }],
    allowed: ['owner'],
  }),
];
