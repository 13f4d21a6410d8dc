import { dayOf } from '../../booking-fixtures';
import { everyone, ids, members, otherLandlords, self, type Caller } from '../callers';
import { call, table } from '../entries';
import { ownerWrites } from '../patterns';
import { forEachListing } from '../visibility';
import { othersListing } from '../world';

const at = (hour: number) => `${dayOf(1)}T${hour}:00:00Z`;
const request = {
  start_date: at(10),
  mode: 'in_person',
  contact_name: 'A Tenant',
  contact_email: 'typed@example.com',
  contact_phone: '+233000000001',
};
const booking = {
  ...request,
  id: 900_001,
  host_name: 'A Host',
  end_date: at(11),
  answer_by: at(10),
};
const asHost = { ...booking, host_id: ids.owner, tenant_id: ids.counterpart };
const asTenant = { ...booking, host_id: ids.counterpart, tenant_id: ids.owner };
const args = { booking_id: booking.id };
const hours = { weekday: 7, opens_at: '10:00', closes_at: '12:00' };

export const access = [
  table('viewing_hours', {
    row: { ...hours, host_id: ids.owner },
    change: { closes_at: '13:00' },
    select: ['owner'],
    ...ownerWrites,
  }),
  ...[asHost, asTenant].flatMap((row) => {
    const when = row === asHost ? 'the owner is the host' : 'the owner is the tenant';
    const answer = { when, openTo: 'members', given: { bookings: row } } as const;
    const host: Caller[] = row === asHost ? ['owner'] : [];

    return [
      table('bookings', { when, row, change: { status: 'Confirmed' }, select: ['owner'] }),
      call('tenant_bookings', {
        ...answer,
        reveals: booking.contact_name,
        allowed: row === asTenant ? ['owner'] : [],
      }),
      call('confirm_booking', {
        ...answer,
        args,
        writes: ['bookings', { status: 'Confirmed' }],
        allowed: host,
      }),
      call('decline_booking', {
        ...answer,
        args,
        writes: ['bookings', { status: 'Declined' }],
        allowed: host,
      }),
      call('move_booking', {
        ...answer,
        args: { ...args, new_start: at(14) },
        writes: ['bookings', { status: 'Confirmed' }],
        allowed: host,
      }),
      call('cancel_booking', {
        ...answer,
        given: { bookings: { ...row, status: 'Confirmed' } },
        args,
        writes: ['bookings', { status: 'Cancelled' }],
        allowed: ['owner'],
      }),
    ];
  }),
  ...forEachListing(({ listing, ifPublic }) => [
    call('appointment_page', {
      isPublicView: true,
      openTo: 'visitors',
      args: { property: String(listing.id), agent: '' },
      reveals: listing.title,
      allowed: ifPublic(everyone),
    }),
    call('request_booking', {
      openTo: 'members',
      args: { ...request, property_id: listing.id },
      writes: ['bookings', { tenant_id: self, host_id: ids.owner }],
      allowed: ifPublic(['user', ...otherLandlords, 'admin']),
    }),
  ]),
  call('request_booking', {
    when: "another's listing",
    openTo: 'members',
    args: { ...request, property_id: othersListing.id },
    writes: ['bookings', { tenant_id: self, status: 'Pending' }],
    allowed: members,
  }),
  call('bookable_agents', {
    openTo: 'visitors',
    given: { agents: { user_id: ids.counterpart, name: 'Other Agent' } },
    args: { search: 'agent' },
    reveals: 'Other Agent',
    allowed: everyone,
  }),
];
