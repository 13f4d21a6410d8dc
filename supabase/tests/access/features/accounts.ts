import { ids, members, self } from '../callers';
import { call, table } from '../entries';
import { ownerPhone } from '../world';

export const access = [
  table('user_roles', {
    row: { user_id: ids.owner },
    change: { role: 'admin' },
    select: ['owner', 'admin'],
  }),
  table('profiles', {
    row: { id: ids.owner },
    change: { full_name: 'Another Name' },
    select: ['owner', 'admin'],
    update: ['owner'],
  }),
  table('profile_details', {
    row: { user_id: ids.owner },
    change: { phone: '+233000000001' },
    select: ['owner', 'admin'],
    update: ['owner'],
  }),
  table('notifications', {
    row: { user_id: ids.owner, type: 'new_message', message: 'You have a message' },
    change: { read_at: '2026-01-01T00:00:00Z' },
    select: ['owner'],
    update: ['owner'],
  }),
  call('own_phone', { openTo: 'members', reveals: ownerPhone, allowed: ['owner'] }),
  call('current_account', { openTo: 'members', reveals: self, allowed: members }),
];
