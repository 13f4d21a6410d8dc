import { everyone, ids } from '../callers';
import { call, table } from '../entries';
import { adminsWrite } from '../patterns';

const token = crypto.randomUUID();
const address = 'reader@example.com';
const reader = { 'private.newsletter_addresses': { address, token, is_subscribed: true } };
const entry = { kind: 'leader', title: 'Yaa Boakye' };

export const access = [
  table('about_entries', {
    row: entry,
    change: { caption: 'Founder' },
    select: everyone,
    ...adminsWrite,
  }),
  call('about_page', {
    openTo: 'visitors',
    given: { about_entries: entry },
    reveals: entry.title,
    allowed: everyone,
  }),
  call('request_newsletter', {
    openTo: 'visitors',
    args: { email: address },
    writes: ['private.newsletter_addresses', { address, is_subscribed: false }],
    allowed: everyone,
  }),
  call('newsletter_subscription', {
    openTo: 'visitors',
    given: reader,
    args: { token },
    reveals: 'isSubscribed',
    allowed: everyone,
  }),
  call('set_newsletter_subscription', {
    openTo: 'visitors',
    given: reader,
    args: { token, subscribed: false },
    writes: ['private.newsletter_addresses', { token, is_subscribed: false }],
    allowed: everyone,
    despiteSuspension: 'An unsubscribe link works for whoever holds it, signed in or not.',
  }),
  call('set_newsletter_subscription', {
    when: 'without the token',
    openTo: 'visitors',
    given: reader,
    args: { token: ids.owner, subscribed: false },
    writes: ['private.newsletter_addresses', {}],
  }),
  call('newsletter_audience', { openTo: 'members', reveals: 'readers', allowed: ['admin'] }),
  call('send_newsletter', {
    openTo: 'members',
    given: reader,
    args: { subject: 'News', body: 'Words' },
    writes: ['private.outbox', { topic: 'newsletter' }],
    allowed: ['admin'],
  }),
];
