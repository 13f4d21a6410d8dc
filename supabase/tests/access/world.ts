// What exists before every attempt, besides the accounts. The ids are beyond any sequence's reach.
import { emailOf, ids, type Caller } from './callers';
import type { Rows } from './entries';

export const agent = { id: 900_001, user_id: ids.owner, name: 'Owning Agent' };

const house = { owner_id: ids.owner, status: 'Available', price: 50_000_000 };
export const listing = { ...house, id: 900_001, title: 'Published house' };
export const draft = { ...house, id: 900_002, title: 'Unfinished house', status: 'Draft' };
export const hidden = { ...house, id: 900_003, title: 'Moderated house' };
export const othersListing = {
  ...house,
  id: 900_004,
  title: 'Corner shop',
  owner_id: ids.counterpart,
};

export const colleaguesDraft = {
  ...draft,
  id: 900_005,
  title: 'Agent’s own draft',
  owner_id: ids.colleague,
};

export const agency = { id: 900_001, owner_id: ids.owner, name: 'Owning Agency' };
export const rivalAgency = { id: 900_002, owner_id: ids.rival, name: 'Rival Agency' };

export const pin = { latitude: 5.6123456, longitude: -0.1789012, digital_address: 'GA-000-0000' };
export const gateways = {
  sms: 'inbox',
  sms_per_day: 10,
  sms_hours: '[0,24)',
  payments: 'simulated',
};
export const ownerPhone = '+233000000099';

/** `former` then leaves the agency, which passes their listings to the owner. */
export const world: Rows = {
  agents: agent,
  'private.agencies': [agency, rivalAgency],
  'private.agency_members': [
    ...[ids.owner, ids.colleague, ids.former].map((user_id) => ({ user_id, agency_id: agency.id })),
    { user_id: ids.rival, agency_id: rivalAgency.id },
  ],
  properties: [
    ...[listing, draft, hidden].map((each) => ({ ...each, owner_id: ids.former })),
    othersListing,
    colleaguesDraft,
  ],
  property_moderation: { property_id: hidden.id, is_hidden: true },
  property_positions: [listing, draft, hidden].map(({ id }) => ({ property_id: id, ...pin })),
};

/** Every answer and error is searched for these, whatever its entry says. */
export const secrets: Record<string, Caller[]> = {
  [draft.title]: ['owner', 'admin'],
  [hidden.title]: ['owner', 'admin'],
  [colleaguesDraft.title]: ['owner', 'colleague', 'admin'],
  [pin.latitude]: ['owner', 'admin'],
  [pin.digital_address]: ['owner', 'admin'],
  [ownerPhone]: ['owner', 'admin'],
  [emailOf('owner')]: ['owner', 'admin'],
  [emailOf('counterpart')]: [],
};
