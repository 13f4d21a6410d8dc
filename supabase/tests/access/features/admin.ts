import { emailOf, ids, members, type Caller } from '../callers';
import { call, table } from '../entries';
import { agent, hidden, listing, othersListing } from '../world';

const forAdmins = { openTo: 'members' as const, allowed: ['admin'] as Caller[] };

const action = { admin_id: ids.admin, admin_name: 'An Admin', summary: 'Did something' };
const review = { id: 900_001, property_id: othersListing.id, rating: 1, review_text: 'Rude words' };
const report = {
  id: 900_001,
  request_key: crypto.randomUUID(),
  property_id: listing.id,
  reason: 'scam',
  details: 'Asked for a fee',
};
const deleted = { id: 900_099, owner_id: ids.owner, card: { title: 'Gone' }, is_hidden: false };
const licensed = { id: 900_002, user_id: ids.landlord, name: 'An Agent', licence_number: 'L-1' };
const place = { id: 900_001, kind: 'region', name: 'Nowhere', slug: 'nowhere' };

export const access = [
  table('admin_actions', {
    row: { ...action, concerned_id: ids.owner },
    change: { summary: 'Did nothing' },
    select: ['admin'],
  }),
  call('admin_log', { ...forAdmins, given: { admin_actions: action }, reveals: action.summary }),

  call('admin_users', { ...forAdmins, args: { search: 'landlord' }, reveals: emailOf('landlord') }),
  call('set_user_role', {
    ...forAdmins,
    args: { account: ids.owner, new_role: 'admin' },
    writes: ['user_roles', { user_id: ids.owner, role: 'admin' }],
  }),
  call('set_user_suspension', {
    ...forAdmins,
    args: { account: ids.counterpart, suspended: true },
    writes: ['user_roles', { user_id: ids.counterpart }],
  }),

  call('suspension_notice', {
    openTo: 'members',
    reveals: 'suspended',
    despiteSuspension: 'It is how they learn why.',
  }),

  call('admin_agents', { ...forAdmins, args: { show: 'unlicensed' }, reveals: agent.name }),
  call('verify_agent', {
    ...forAdmins,
    given: { agents: licensed },
    args: { agent: licensed.id, checked_name: licensed.name, checked_licence: 'L-1' },
    writes: ['agent_verifications', { agent_id: licensed.id }],
  }),
  call('unverify_agent', {
    ...forAdmins,
    given: { agent_verifications: { agent_id: agent.id } },
    args: { agent: agent.id },
    removes: ['agent_verifications', { agent_id: agent.id }],
  }),

  table('marketplace_settings', {
    row: { id: true },
    change: { holds_unverified_listings: true },
    select: ['admin'],
    update: ['admin'],
  }),
  call('needs_approval', { openTo: 'members', reveals: 'false', allowed: members }),
  call('admin_listings', { ...forAdmins, reveals: hidden.title }),
  call('moderate_listing', {
    ...forAdmins,
    when: 'restoring',
    args: { listing_id: hidden.id, decision: 'restore' },
    writes: ['property_moderation', { is_hidden: false }],
  }),
  call('moderate_listing', {
    ...forAdmins,
    when: 'approving',
    given: { property_moderation: { property_id: listing.id, is_held: true } },
    args: { listing_id: listing.id, decision: 'approve' },
    writes: ['property_moderation', { is_held: false }],
  }),
  call('feature_listing', {
    ...forAdmins,
    args: { listing_id: listing.id, featured: true },
    writes: ['property_moderation', { is_featured: true }],
  }),

  call('admin_reports', { ...forAdmins, given: { reports: report }, reveals: report.details }),
  call('dismiss_reports', {
    ...forAdmins,
    given: { reports: report },
    args: { latest_report: report.id },
    writes: ['reports', { status: 'Dismissed' }],
  }),
  call('moderate_deleted_listing', {
    ...forAdmins,
    given: { 'private.flagged_listings': deleted },
    args: { listing_id: deleted.id, hidden: true },
    writes: ['private.flagged_listings', { id: deleted.id, is_hidden: true }],
  }),
  call('moderate_review', {
    ...forAdmins,
    given: { reviews: { ...review, user_id: ids.owner, is_hidden: true } },
    args: { review: review.id, hidden: false },
    writes: ['reviews', { is_hidden: false }],
  }),

  call('admin_places', { ...forAdmins, args: { search: 'east legon' }, reveals: 'East Legon' }),
  call('save_place', {
    ...forAdmins,
    args: { fields: { kind: 'region', name: place.name } },
    writes: ['places', { slug: place.slug }],
  }),
  call('remove_place', {
    ...forAdmins,
    given: { places: place },
    args: { place: place.id },
    removes: ['places', { id: place.id }],
  }),

  call('applied_migrations', { openTo: 'service', reveals: '_platform_foundations' }),
  call('ping', { openTo: 'service', reveals: 'pong' }),
  call('grant_admin', {
    openTo: 'service',
    args: { address: emailOf('user') },
    writes: ['user_roles', { user_id: ids.user, role: 'admin' }],
  }),
  call('remove_samples', {
    openTo: 'service',
    given: { agents: { ...licensed, is_sample: true } },
    removes: ['agents', { id: licensed.id }],
  }),
];
