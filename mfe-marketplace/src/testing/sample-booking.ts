import type { Booking } from '../features/seekers/booking/types';

/** A request, made on Monday 1 March 2027, to view a listing that Friday at 10:00. */
export function sampleBooking(changes: Partial<Booking> = {}): Booking {
  return {
    id: 3,
    tenant_id: 'tenant',
    host_id: 'host',
    property_id: 7,
    agent_id: null,
    agency_id: null,
    is_handed_over: false,
    property_title: 'Sample house',
    property_location: 'Osu, Accra',
    host_name: 'Sample Lister',
    fee: null,
    start_date: '2027-03-05T10:00:00+00:00',
    end_date: '2027-03-05T11:00:00+00:00',
    mode: 'in_person',
    contact_name: 'Sample Visitor',
    contact_email: 'visitor@example.com',
    contact_phone: '+233000000001',
    notes: null,
    reminders: false,
    status: 'Pending',
    cancelled_by: null,
    status_note: null,
    video_link: null,
    video_whatsapp: null,
    answer_by: '2027-03-03T12:00:00+00:00',
    reminded_at: null,
    revision: 0,
    created_at: '2027-03-01T12:00:00+00:00',
    ...changes,
  };
}
