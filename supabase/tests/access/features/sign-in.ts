import { ids, members, self } from '../callers';
import { call } from '../entries';

const login = { id: '00000000-0000-4000-8000-0000000010a1', user_id: ids.admin };
const isTrue = (answer: unknown) => answer === true;

export const access = [
  call('keep_registered_password', {
    openTo: 'members',
    given: {
      'private.unproven_passwords': { user_id: ids.owner, hash: 'a hash', registration_key: 'key' },
    },
    args: { registration_key: 'key' },
    removes: ['private.unproven_passwords', { user_id: ids.owner }],
    allowed: ['owner'],
    despiteSuspension: 'A suspended user can still log in',
  }),
  call('require_open_login', { openTo: 'visitors', reveals: isTrue, allowed: members }),
  call('login_may_release', {
    openTo: 'service',
    given: { 'auth.sessions': login },
    args: { login_id: login.id, app_name: 'mortgage' },
    reveals: isTrue,
  }),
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
