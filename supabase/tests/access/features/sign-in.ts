import { members, self } from '../callers';
import { call } from '../entries';

export const access = [
  call('apply_sign_up_choices', {
    when: 'listing property',
    openTo: 'members',
    args: { lists_property: true, wants_newsletter: false },
    writes: ['user_roles', { user_id: self, role: 'landlord' }],
    allowed: ['user'],
  }),
  call('apply_sign_up_choices', {
    when: 'taking the newsletter',
    openTo: 'members',
    args: { lists_property: false, wants_newsletter: true },
    writes: ['profile_details', { user_id: self, newsletter: true }],
    allowed: members,
  }),
];
