import { ids, members, self } from '../callers';
import { call, table } from '../entries';

const enquiry = {
  id: 900_001,
  fingerprint: 'planted',
  name: 'A Sender',
  email: 'typed@example.com',
  subject: 'A private subject',
  message: 'A private question',
};
const between = { ...enquiry, type: 'user_to_agent' };
const received = { ...between, sender_id: ids.counterpart, recipient_id: ids.owner };
const conversations = [
  { box: 'sent', row: { ...between, sender_id: ids.owner, recipient_id: ids.counterpart } },
  { box: 'received', row: received },
  { box: 'support', row: { ...enquiry, type: 'user_to_admin', sender_id: ids.counterpart } },
];

const announcement = { id: 900_001, title: 'Planted news', message: 'Akwaaba' };
const announced = { openTo: 'members', given: { announcements: announcement } } as const;
const written = { request_key: crypto.randomUUID(), message: 'Fresh words' };

export const access = [
  ...conversations.flatMap(({ box, row }) => {
    const situation = {
      when: box,
      openTo: 'members' as const,
      given: { enquiries: row },
      allowed: [box === 'support' ? ('admin' as const) : ('owner' as const)],
    };
    const args = { conversation_id: enquiry.id };
    return [
      call('list_conversations', { ...situation, args: { box }, reveals: enquiry.subject }),
      call('read_conversation', { ...situation, args, reveals: enquiry.message }),
      call('mark_conversation_read', {
        ...situation,
        unlogged: 'What an admin has read is their own business.',
        args,
        writes: ['enquiry_reads', { enquiry_id: enquiry.id, user_id: self }],
      }),
      call('send_reply', {
        ...situation,
        args: { ...args, ...written },
        writes: ['enquiry_replies', { enquiry_id: enquiry.id, author_id: self }],
      }),
    ];
  }),
  call('message_admin', {
    openTo: 'members',
    args: written,
    writes: ['enquiries', { type: 'user_to_admin', sender_id: self }],
    allowed: members,
  }),
  call('unread_messages', {
    openTo: 'members',
    given: { enquiries: received },
    reveals: (answer) => (answer as { received?: number } | null)?.received === 1,
    allowed: ['owner'],
  }),
  call('list_notifications', {
    openTo: 'members',
    given: { notifications: { user_id: ids.owner, type: 'greeting', message: 'A private notice' } },
    reveals: 'A private notice',
    allowed: ['owner'],
  }),

  table('announcements', { row: announcement, change: { title: 'Other news' }, select: members }),
  table('announcement_reads', {
    given: announced.given,
    row: { announcement_id: announcement.id, user_id: ids.owner },
    change: { user_id: ids.user },
    select: ['owner'],
  }),
  call('list_announcements', { ...announced, reveals: announcement.title, allowed: members }),
  call('mark_announcement_read', {
    ...announced,
    args: { announcement: announcement.id },
    writes: ['announcement_reads', { announcement_id: announcement.id, user_id: self }],
    allowed: members,
  }),
  call('publish_announcement', {
    openTo: 'members',
    args: { ...written, title: 'Fresh news' },
    writes: ['announcements', { title: 'Fresh news' }],
    allowed: ['admin'],
  }),
  call('withdraw_announcement', {
    ...announced,
    args: { announcement: announcement.id },
    removes: ['announcements', { id: announcement.id }],
    allowed: ['admin'],
  }),
];
