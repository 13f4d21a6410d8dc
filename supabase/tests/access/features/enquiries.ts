import { everyone, ids } from '../callers';
import { call, table } from '../entries';
import { forEachListing } from '../visibility';

const words = {
  name: 'A Sender',
  email: 'typed@example.com',
  subject: 'A question',
  message: 'Is it still available?',
};
const enquiry = { ...words, id: 900_001, fingerprint: 'planted', type: 'user_to_agent' };
const sent = { ...enquiry, sender_id: ids.owner, recipient_id: ids.counterpart };
const received = { ...enquiry, sender_id: ids.counterpart, recipient_id: ids.owner };
const forSupport = { ...enquiry, sender_id: ids.owner, type: 'user_to_admin' };
const change = { message: 'Other words' };

export const access = [
  table('enquiries', { when: 'sent', row: sent, change, select: ['owner'] }),
  table('enquiries', { when: 'received', row: received, change, select: ['owner'] }),
  table('enquiries', { when: 'for support', row: forSupport, change, select: ['owner', 'admin'] }),
  table('enquiry_replies', {
    given: { enquiries: sent },
    row: { enquiry_id: enquiry.id, author_id: ids.owner, message: 'It is.' },
    change,
    select: ['owner'],
  }),
  table('enquiry_reads', {
    given: { enquiries: forSupport },
    row: { enquiry_id: enquiry.id, user_id: ids.owner },
    change: { read_at: '2026-01-01T00:00:00Z' },
    select: ['owner'],
  }),
  ...forEachListing(({ listing, ifPublic }) => [
    call('contact_page', {
      isPublicView: true,
      openTo: 'visitors',
      args: { property: String(listing.id), agent: '' },
      reveals: listing.title,
      allowed: ifPublic(everyone),
    }),
    call('send_enquiry', {
      isPublicView: true,
      openTo: 'visitors',
      args: { ...words, request_key: crypto.randomUUID(), property_id: listing.id },
      writes: ['enquiries', { property_id: listing.id, recipient_id: ids.owner }],
      allowed: ifPublic(everyone),
    }),
  ]),
];
