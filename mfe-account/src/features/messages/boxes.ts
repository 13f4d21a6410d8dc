import type { Role } from '@efie/contract';
import type { Unread } from './types';

export const messagesPath = '/dashboard/messages';

type OwnBox = keyof Unread;

export const boxLabels: Record<OwnBox, string> = {
  received: 'Received',
  sent: 'My Inquiries',
  announcements: 'Announcements',
};

/** The first opens by default. Someone who no longer lists can still be written to. */
export function boxesFor(role: Role, asked: string | null, unread?: Unread): OwnBox[] {
  if (role === 'landlord') return ['received', 'sent', 'announcements'];
  const receives = role === 'admin' || asked === 'received' || Boolean(unread?.received);
  return receives ? ['sent', 'received', 'announcements'] : ['sent', 'announcements'];
}

export const firstUnreadBox = (unread: Unread) =>
  (['received', 'sent', 'announcements'] as const).find((box) => unread[box] > 0);
