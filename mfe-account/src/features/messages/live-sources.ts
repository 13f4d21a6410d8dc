import type { User } from '@efie/contract';

/** A reply updates its enquiry, so the replies themselves need no channel. */
export const conversationSources = ({ id, role }: User) => [
  { table: 'enquiries' as const, filter: `sender_id=eq.${id}` },
  { table: 'enquiries' as const, filter: `recipient_id=eq.${id}` },
  { table: 'enquiry_reads' as const, filter: `user_id=eq.${id}` },
  ...(role === 'admin' ? [{ table: 'enquiries' as const, filter: 'type=eq.user_to_admin' }] : []),
];

export const announcementSources = ({ id }: User) => [
  { table: 'announcements' as const },
  { table: 'announcement_reads' as const, filter: `user_id=eq.${id}` },
];
