import { dayOf } from '../../booking-fixtures';
import { ids } from '../callers';
import { call, type Entry } from '../entries';
import { draft, listing } from '../world';

const at = (hour: number) => `${dayOf(1)}T${hour}:00:00Z`;
const booking = {
  host_id: ids.owner,
  tenant_id: ids.counterpart,
  property_id: listing.id,
  property_title: listing.title,
  start_date: at(10),
  end_date: at(11),
  answer_by: at(10),
  mode: 'in_person',
  contact_name: 'A Caller at the Gate',
  contact_email: 'typed@example.com',
  contact_phone: '+233000000001',
};
const viewing_hours = { host_id: ids.owner, weekday: 7, opens_at: '03:30', closes_at: '05:30' };
const ownerOnly = { openTo: 'members' as const, allowed: ['owner' as const] };

export const access: Entry[] = [
  call('own_listings_page', {
    ...ownerOnly,
    args: { search: '', show: 'all', page: 1 },
    reveals: listing.title,
  }),
  call('own_listing_statuses', {
    ...ownerOnly,
    args: { search: '', show: 'all' },
    reveals: String(draft.id),
  }),
  call('lister_counts', {
    ...ownerOnly,
    given: { bookings: booking },
    reveals: '"listings":4',
  }),
  call('confirm_listings', {
    ...ownerOnly,
    args: { listing_ids: [listing.id] },
    writes: ['properties', { id: listing.id }],
  }),
  call('set_listing_status', {
    ...ownerOnly,
    args: { seen: { [draft.id]: 'Draft' }, new_status: 'Available' },
    writes: ['properties', { id: draft.id, status: 'Available' }],
  }),
  call('delete_listings', {
    ...ownerOnly,
    args: { listing_ids: [draft.id, listing.id] },
    removes: ['properties', { id: draft.id }],
  }),
  call('viewings_page', {
    ...ownerOnly,
    given: { bookings: { ...booking, status: 'Declined' } },
    args: { show: 'past', page: 1, listing_id: listing.id },
    reveals: booking.contact_name,
  }),
  call('own_viewing_hours', { ...ownerOnly, given: { viewing_hours }, reveals: '03:30' }),
  call('own_free_slots', { ...ownerOnly, given: { viewing_hours }, reveals: '03:30' }),
];
