import { createHash } from 'node:crypto';
import { emailOf, ids, type Caller } from '../callers';
import { call } from '../entries';

const forAdmins = { openTo: 'members' as const, allowed: ['admin'] as Caller[] };

const right = { user_id: ids.landlord, app: 'mortgage' };
const secret = 'efie_planted';
const token = {
  id: 900_001,
  app: 'mortgage',
  label: 'Planted pipeline',
  token_hash: createHash('sha256').update(secret).digest('hex'),
};

export const access = [
  call('release_access', {
    openTo: 'members',
    given: { 'private.release_rights': right },
    reveals: 'isAdmin',
    allowed: ['landlord', 'admin'],
  }),
  call('register_app', {
    ...forAdmins,
    args: { app_name: 'insurance' },
    writes: ['private.release_apps', { name: 'insurance' }],
  }),
  call('unregister_app', {
    ...forAdmins,
    args: { app_name: 'content' },
    removes: ['private.release_apps', { name: 'content' }],
  }),
  call('grant_release_right', {
    ...forAdmins,
    args: { app_name: right.app, address: emailOf('landlord') },
    writes: ['private.release_rights', right],
  }),
  call('withdraw_release_right', {
    ...forAdmins,
    given: { 'private.release_rights': right },
    args: { app_name: right.app, account: right.user_id },
    removes: ['private.release_rights', right],
  }),

  call('admin_release_teams', {
    ...forAdmins,
    given: { 'private.release_tokens': token },
    reveals: token.label,
  }),
  call('issue_release_token', {
    ...forAdmins,
    args: { app_name: 'mortgage', token_label: 'Pipeline' },
    writes: ['private.release_tokens', { app: 'mortgage', label: 'Pipeline' }],
  }),
  call('revoke_release_token', {
    ...forAdmins,
    given: { 'private.release_tokens': token },
    args: { token_id: token.id },
    removes: ['private.release_tokens', { id: token.id }],
  }),
  call('use_release_token', {
    openTo: 'service',
    given: { 'private.release_tokens': token },
    args: { token: secret },
    writes: ['private.release_tokens', { id: token.id }],
  }),
];
