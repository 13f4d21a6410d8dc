import { everyone, ids, type Caller } from '../callers';
import { call } from '../entries';

const token = crypto.randomUUID();
const subscribed = {
  'private.mail_topics': { name: 'news', label: 'News of the site' },
  'private.mail_subscriptions': { user_id: ids.owner, topic: 'news', token },
};

const mail = { id: 900_001, address: 'typed@example.com', subject: 'Hello', body: 'Private words' };
const forWorker = { openTo: 'service', given: { 'private.outbox': mail } } as const;
const failed = { 'private.outbox': { ...mail, failed_at: '2026-01-01', due_at: '2100-01-01' } };
const forAdmins = { openTo: 'members' as const, allowed: ['admin'] as Caller[], given: failed };

export const access = [
  call('mail_subscription', {
    openTo: 'visitors',
    given: subscribed,
    args: { token },
    reveals: 'News of the site',
    allowed: everyone,
  }),
  call('set_mail_subscription', {
    openTo: 'visitors',
    given: subscribed,
    args: { token, subscribed: false },
    writes: ['private.mail_subscriptions', { token, is_subscribed: false }],
    allowed: everyone,
    despiteSuspension: 'An unsubscribe link works for whoever holds it, signed in or not.',
  }),
  call('set_mail_subscription', {
    when: 'without the token',
    openTo: 'visitors',
    given: subscribed,
    args: { token: ids.owner, subscribed: false },
    writes: ['private.mail_subscriptions', {}],
  }),
  call('lease_mail', { ...forWorker, writes: ['private.outbox', { attempts: 1 }] }),
  call('record_mail_sent', {
    ...forWorker,
    args: { mail_id: mail.id },
    writes: ['private.outbox', { id: mail.id }],
  }),
  call('record_mail_failure', {
    ...forWorker,
    args: { mail_id: mail.id, attempt: 0, reason: 'Full', is_permanent: true },
    writes: ['private.outbox', { last_error: 'Full' }],
  }),
  call('resume_waiting_mail', {
    openTo: 'service',
    given: failed,
    writes: ['private.outbox', { id: mail.id }],
  }),
  call('unsubscribe_by_link', {
    openTo: 'service',
    given: subscribed,
    args: { link: `/unsubscribe?token=${token}` },
    writes: ['private.mail_subscriptions', { token, is_subscribed: false }],
  }),
  call('admin_mail', { ...forAdmins, args: { search: 'typed' }, reveals: mail.address }),
  call('retry_mail', {
    ...forAdmins,
    args: { mail_id: mail.id },
    writes: ['private.outbox', { id: mail.id }],
  }),
  call('run_due_job', { openTo: 'service', writes: ['private.scheduled_jobs', {}] }),
];
