-- Browsers only read this table. They write through request_booking and its neighbours.
create table public.bookings (
  id bigint generated always as identity primary key,
  -- A null side has closed their account.
  tenant_id uuid references auth.users on delete set null,
  host_id uuid references auth.users on delete set null,
  property_id bigint references public.properties on delete set null,
  agent_id bigint references public.agents on delete set null,

  -- As they were when the request was made. A consultation has no property title.
  property_title text,
  property_location text,
  host_name text,
  -- In pesewas. Null is "not stated".
  fee bigint,

  start_date timestamptz not null,
  end_date timestamptz not null,
  mode text not null check (mode in ('in_person', 'video')),
  contact_name text not null,
  contact_email text not null,
  contact_phone text not null,
  notes text,
  reminders boolean not null default false,

  status text not null default 'Pending' check (
    status in ('Pending', 'Confirmed', 'Declined', 'Cancelled', 'Lapsed')
  ),
  cancelled_by text check (cancelled_by in ('tenant', 'host', 'site')),
  -- What was said with the latest change: where to meet, or why it is off.
  status_note text,
  video_link text,
  video_whatsapp text,
  answer_by timestamptz not null,
  reminded_at timestamptz,
  -- Rises with each change of time or status, so that a calendar replaces its earlier copy.
  revision integer not null default 0,
  created_at timestamptz not null default now(),
  -- Its owner reads the booking too.
  agency_id bigint references private.agencies on delete set null,
  -- From another agent's diary, so it may clash, and its host then moves one of the two.
  is_handed_over boolean not null default false,

  constraint bookings_two_parties_check check (tenant_id <> host_id),
  constraint bookings_not_in_past_check check (start_date > created_at),
  constraint bookings_one_hour_check check (end_date - start_date = interval '1 hour'),
  constraint bookings_no_overlap exclude using gist (
    host_id with =,
    tstzrange(start_date, end_date) with &&
  ) where (status in ('Pending', 'Confirmed') and not is_handed_over)
);

create index on public.bookings (tenant_id, start_date);
create index on public.bookings (host_id, start_date);
create index on public.bookings (property_id);
create index on public.bookings (agent_id);
create index on public.bookings (agency_id) where agency_id is not null;
create index on public.bookings (answer_by) where status = 'Pending';
create index on public.bookings (start_date) where status = 'Confirmed' and reminders;

alter table public.bookings enable row level security;

grant all on public.bookings to service_role;
grant select on public.bookings to authenticated;

create policy "The two sides read a booking"
on public.bookings for select to authenticated
using (agency_id = (select private.owned_agency()) or tenant_id = (select auth.uid()) or host_id = (select auth.uid()));

alter publication supabase_realtime add table public.bookings;

select private.refuse_ended_logins('public.bookings');

-- Still to happen. An overdue request counts as lapsed even before the job has marked it.
create function private.is_upcoming(booking public.bookings)
returns boolean
language sql
stable
return case booking.status
  when 'Pending' then booking.answer_by > now()
  when 'Confirmed' then booking.start_date > now()
  else false
end;

-- The first thing wrong with what either side typed, in the forms' words, or null.
create function private.booking_fault(booking public.bookings)
returns text
language sql
immutable
return case
  when coalesce(booking.contact_name, '') = '' then 'Name is required'
  when char_length(booking.contact_name) > 120 then 'Name must be at most 120 characters'
  when coalesce(booking.contact_email, '') = '' then 'Email is required'
  when char_length(booking.contact_email) > 254
    or booking.contact_email !~ '^[a-z0-9.!#$%&''*+/=?^_`{|}~-]+@([a-z0-9-]+\.)+[a-z][a-z0-9-]+$'
    then 'Invalid email format'
  when coalesce(booking.contact_phone, '') = '' then 'Phone is required'
  when booking.contact_phone !~ '^\+[1-9][0-9]{7,14}$' then 'Invalid phone format'
  when coalesce(booking.mode, '') not in ('in_person', 'video') then 'Choose in person or by video'
  when char_length(booking.notes) > 1000 then 'Special requests must be at most 1,000 characters'
  when char_length(booking.status_note) > 500 then 'Note must be at most 500 characters'
  when char_length(booking.video_link) > 500
    or booking.video_link !~ '^https://[!-~]+$'
    or booking.video_whatsapp !~ '^\+[1-9][0-9]{7,14}$'
    or (
      booking.mode = 'video'
      and booking.status = 'Confirmed'
      and num_nonnulls(booking.video_link, booking.video_whatsapp) = 0
    )
    then 'Give a link that starts with https://, or a WhatsApp number'
end;

create function private.check_booking()
returns trigger
language plpgsql
as $$
declare
  fault constant text := private.booking_fault(new);
begin
  if fault is not null then
    raise check_violation using message = fault;
  end if;

  if tg_op = 'UPDATE' and (new.status, new.start_date) <> (old.status, old.start_date) then
    if new.status <> old.status
      and old.status <> 'Pending'
      and (old.status, new.status) <> ('Confirmed', 'Cancelled')
    then
      raise check_violation using message = 'This booking can no longer be changed.';
    end if;
    new.revision := old.revision + 1;
  end if;
  return new;
end;
$$;

-- Once a side has left, a booking is a record, without the details that the rules ask for.
create trigger check_booking
before insert or update on public.bookings
for each row when (new.tenant_id is not null and new.host_id is not null)
execute function private.check_booking();

create function private.leave_bookings()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  booking public.bookings;
begin
  -- Nobody could read these again.
  delete from public.bookings
  where (tenant_id = old.id and host_id is null)
    or (host_id = old.id and tenant_id is null);

  for booking in
    select *
    from public.bookings
    where (tenant_id = old.id or host_id = old.id)
      and private.is_upcoming(bookings)
    for update
  loop
    booking.status := 'Cancelled';
    perform private.tell_of_booking(
      booking,
      case when booking.tenant_id = old.id then booking.host_id else booking.tenant_id end,
      'removed',
      'Cancelled',
      'This appointment is cancelled, because the other side''s account is closed.'
    );
  end loop;

  -- The note is the host's, unless the tenant wrote it on cancelling.
  update public.bookings
  set
    tenant_id = null,
    status = case when private.is_upcoming(bookings) then 'Cancelled' else status end,
    status_note = case when cancelled_by is distinct from 'tenant' then status_note end,
    contact_name = 'Closed account',
    contact_email = '',
    contact_phone = '',
    notes = null
  where tenant_id = old.id;

  update public.bookings
  set
    host_id = null,
    status = case when private.is_upcoming(bookings) then 'Cancelled' else status end,
    status_note = case when cancelled_by = 'tenant' then status_note end,
    host_name = null,
    video_link = null,
    video_whatsapp = null
  where host_id = old.id;
  return old;
end;
$$;

create trigger leave_bookings
before delete on auth.users
for each row execute function private.leave_bookings();

select private.declare_personal_data(
  'public.bookings', side,
  kept => 'The other side of a booking keeps it, without your name, contact details and notes.'
)
from unnest('{tenant_id,host_id}'::text[]) as side;
