import { everyone, ids, members, self } from '../callers';
import { call, table } from '../entries';
import { adminsWrite, ownerWrites } from '../patterns';

const answers = {
  property_value: 500_000_00,
  down_payment: 100_000_00,
  interest_rate: 24,
  loan_term: 15,
  fee: 6_000_00,
  full_name: 'Akosua the Applicant',
  phone: '+233244123456',
  employment: 'Employed',
  monthly_income: 30_000_00,
};
const application = { id: 900_001, user_id: ids.owner, ...answers };
const given = { mortgage_applications: application };

export const access = [
  table('lenders', {
    row: { name: 'Invented Bank', rate: 22, most_loan: 1_000_000_00 },
    change: { most_years: 10 },
    select: everyone,
    ...adminsWrite,
  }),
  table('mortgage_applications', {
    row: application,
    change: { status: 'Approved' },
    select: ['owner', 'admin'],
  }),
  table('mortgage_application_steps', {
    given,
    row: { application_id: application.id, status: 'Under review' },
    change: { status: 'Approved' },
    select: ['owner', 'admin'],
  }),
  table('mortgage_application_drafts', {
    row: { user_id: ids.owner, answers: { income: '9k' } },
    change: { answers: { income: '10k' } },
    select: ['owner'],
    ...ownerWrites,
  }),
  call('submit_mortgage_application', {
    openTo: 'members',
    args: answers,
    writes: ['mortgage_applications', { user_id: self, status: 'Submitted' }],
    allowed: members,
  }),
  call('withdraw_mortgage_application', {
    openTo: 'members',
    given,
    args: { application: application.id },
    writes: ['mortgage_applications', { status: 'Withdrawn' }],
    allowed: ['owner'],
  }),
  call('move_mortgage_application', {
    openTo: 'members',
    given,
    args: { application: application.id, new_status: 'Approved' },
    writes: ['mortgage_applications', { status: 'Approved' }],
    allowed: ['admin'],
  }),
  call('my_mortgage_applications', {
    openTo: 'members',
    given,
    reveals: answers.full_name,
    allowed: ['owner'],
  }),
  call('admin_mortgage_applications', {
    openTo: 'members',
    given,
    reveals: answers.full_name,
    allowed: ['admin'],
  }),
];
