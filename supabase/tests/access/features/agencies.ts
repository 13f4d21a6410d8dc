import { dayOf } from '../../booking-fixtures';
import { emailOf, everyone, ids, listers, self, type Caller } from '../callers';
import { call, table, type Entry } from '../entries';
import { ownerWrites } from '../patterns';
import { agency, colleaguesDraft, draft, listing } from '../world';

const only = (...allowed: Caller[]) => ({ openTo: 'members' as const, allowed });
const both: Caller[] = ['owner', 'colleague'];
const theirs = { when: 'in a colleague’s charge', ...only(...both) };

const invitation = { agency_id: agency.id, address: emailOf('user') };
const invited = { 'private.agency_invitations': invitation };
const lead = {
  id: 900_001,
  fingerprint: 'planted',
  type: 'user_to_agent',
  name: 'A Sender',
  email: 'typed@example.com',
  subject: 'A question',
  message: 'Is it still available?',
  sender_id: ids.counterpart,
  recipient_id: ids.colleague,
  agency_id: agency.id,
};
const notes = { enquiry_id: lead.id, notes: 'Can pay two years' };
const viewing = {
  host_id: ids.colleague,
  agency_id: agency.id,
  tenant_id: ids.counterpart,
  property_title: 'A viewed house',
  start_date: `${dayOf(1)}T10:00:00Z`,
  end_date: `${dayOf(1)}T11:00:00Z`,
  answer_by: `${dayOf(1)}T10:00:00Z`,
  mode: 'in_person',
  contact_name: 'A Caller at the Gate',
  contact_email: 'typed@example.com',
  contact_phone: '+233000000001',
};

const membership: Entry[] = [
  call('save_agency', {
    ...only('owner', 'landlord', 'former', 'rival', 'admin'),
    args: { name: 'A New Name' },
    writes: ['private.agencies', { owner_id: self, name: 'A New Name' }],
  }),
  call('close_agency', {
    ...only('owner', 'rival'),
    removes: ['private.agencies', { owner_id: self }],
  }),
  call('own_agency', { ...only(...both), reveals: agency.name }),
  call('own_agency', {
    when: 'who is invited',
    ...only('owner'),
    given: invited,
    reveals: invitation.address,
  }),
  call('agency_team', { ...only('owner'), reveals: emailOf('colleague') }),
  call('invite_agent', {
    ...only('owner', 'rival'),
    args: { email: 'invited@example.com' },
    writes: ['private.agency_invitations', {}],
  }),
  call('cancel_invitation', {
    ...only('owner'),
    given: invited,
    args: { email: invitation.address },
    removes: ['private.agency_invitations', invitation],
  }),
  call('answer_invitation', {
    ...only('user'),
    given: invited,
    args: { agency: agency.id, accepts: true },
    writes: ['private.agency_members', { user_id: self, agency_id: agency.id }],
  }),
  call('remove_agent', {
    ...only(...both),
    args: { agent: ids.colleague },
    removes: ['private.agency_members', { user_id: ids.colleague }],
  }),
  call('remove_agent', {
    when: 'the owner',
    ...only(),
    args: { agent: ids.owner },
    removes: ['private.agency_members', {}],
  }),
  call('agency_page', {
    openTo: 'visitors',
    isPublicView: true,
    args: { agency: String(agency.id) },
    reveals: listing.title,
    allowed: everyone,
  }),
  call('agency_sitemap', {
    openTo: 'visitors',
    isPublicView: true,
    args: { page: 1 },
    reveals: String(agency.id),
    allowed: everyone,
  }),
];

const listings: Entry[] = [
  table('properties', {
    when: theirs.when,
    row: colleaguesDraft,
    change: { bedrooms: 3 },
    select: [...both, 'admin'],
    update: both,
    delete: both,
    insert: listers,
  }),
  table('property_notes', {
    row: { property_id: listing.id, notes: 'The key is next door' },
    change: { notes: 'The key is lost' },
    select: ['owner'],
    ...ownerWrites,
  }),
  table('property_notes', {
    when: theirs.when,
    row: { property_id: colleaguesDraft.id, notes: 'The key is next door' },
    change: { notes: 'The key is lost' },
    select: both,
    insert: both,
    update: both,
    delete: both,
  }),
  call('editable_listing', {
    ...theirs,
    args: { listing_id: colleaguesDraft.id },
    reveals: colleaguesDraft.title,
  }),
  call('own_listings_page', {
    ...theirs,
    args: { search: '', show: 'all', page: 1 },
    reveals: colleaguesDraft.title,
  }),
  call('delete_listings', {
    ...theirs,
    args: { listing_ids: [colleaguesDraft.id] },
    removes: ['properties', { id: colleaguesDraft.id }],
  }),
  call('assign_listings', {
    ...only('owner'),
    args: { listing_ids: [draft.id], agent: ids.colleague },
    writes: ['properties', { id: draft.id, owner_id: ids.colleague }],
  }),
  ...(['former', 'rival'] as const).map((who) =>
    call('assign_listings', {
      when: `to ${who}`,
      ...only(),
      args: { listing_ids: [draft.id], agent: ids[who] },
      writes: ['properties', {}],
    }),
  ),
  call('count_interest', {
    openTo: 'visitors',
    isPublicView: true,
    args: { opened: [listing.id, draft.id] },
    writes: ['private.listing_counts', { property_id: listing.id, opened: 1 }],
    allowed: everyone.filter((who) => !both.includes(who)),
  }),
  call('performance_page', { ...only('owner'), reveals: listing.title }),
];

const leads: Entry[] = [
  table('enquiries', {
    when: theirs.when,
    row: lead,
    change: { message: 'Other words' },
    select: both,
  }),
  table('bookings', { when: theirs.when, row: viewing, change: { notes: 'Late' }, select: both }),
  call('list_leads', {
    ...theirs,
    given: { enquiries: lead, 'private.leads': notes },
    reveals: notes.notes,
  }),
  call('list_leads', {
    when: 'the owner’s',
    ...only('owner'),
    given: {
      enquiries: { ...lead, recipient_id: ids.owner, sender_id: ids.user },
      'private.leads': notes,
    },
    reveals: notes.notes,
  }),
  call('update_lead', {
    ...theirs,
    given: { enquiries: lead },
    args: { lead_id: lead.id, stage: 'offer' },
    writes: ['private.leads', { stage: 'offer' }],
  }),
  call('update_lead', {
    when: 'to another agent',
    ...only('owner'),
    given: { enquiries: lead },
    args: { lead_id: lead.id, agent: ids.owner },
    writes: ['enquiries', { recipient_id: ids.owner }],
  }),
];

export const access = [...membership, ...listings, ...leads];
