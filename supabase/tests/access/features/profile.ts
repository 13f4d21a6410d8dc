import { everyone, ids, members, otherLandlords, self } from '../callers';
import { bucket, call } from '../entries';
import { listersFolders } from '../patterns';

const forMembers = { openTo: 'members', allowed: members } as const;
const names = Object.entries(ids).map(([person, id]) => ({ id, name: `Sample ${person}` }));

const namesOnlyTheCaller = (answer: unknown, callerId: string) =>
  names.every(({ id, name }) => JSON.stringify(answer).includes(name) === (id === callerId));

export const access = [
  bucket('profile-images', { ...listersFolders, download: everyone, ownFolder: members }),
  call('profile_settings', { ...forMembers, reveals: namesOnlyTheCaller }),
  call('update_profile', {
    ...forMembers,
    args: { full_name: 'Another Name', phone: '' },
    writes: ['profiles', { id: self, full_name: 'Another Name' }],
  }),
  call('become_lister', {
    openTo: 'members',
    writes: ['user_roles', { user_id: self, role: 'landlord' }],
    allowed: ['user'],
  }),
  call('set_mail_preference', {
    ...forMembers,
    args: { topic: 'booking_reminders', subscribed: false },
    writes: ['private.mail_subscriptions', { user_id: self, is_subscribed: false }],
  }),
  call('export_my_data', { ...forMembers, reveals: namesOnlyTheCaller }),
  call('account_deletion_preview', {
    openTo: 'members',
    reveals: 'Agent profile',
    allowed: ['owner'],
  }),
  call('delete_my_account', {
    when: 'with only one admin',
    openTo: 'members',
    removes: ['auth.users', { id: self }],
    allowed: ['owner', 'user', ...otherLandlords],
  }),
  call('discarded_files', {
    openTo: 'service',
    given: {
      'private.discarded_folders': { name: 'gone' },
      'storage.objects': { bucket_id: 'profile-images', name: 'gone/1.webp' },
    },
    reveals: 'gone/1.webp',
  }),
];
