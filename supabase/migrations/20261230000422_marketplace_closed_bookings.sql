-- A null side has closed their account.
alter table public.bookings
alter column tenant_id drop not null,
alter column host_id drop not null,
drop constraint bookings_tenant_id_fkey,
drop constraint bookings_host_id_fkey,
add foreign key (tenant_id) references auth.users on delete set null,
add foreign key (host_id) references auth.users on delete set null;

-- What remains of such a booking is a record, without the details that the rules ask for.
create or replace trigger check_booking
before insert or update on public.bookings
for each row when (new.tenant_id is not null and new.host_id is not null)
execute function private.check_booking();

-- Mail goes to the account's address. The one typed in the form may be a stranger's.
create or replace function private.tell_of_booking(
  booking public.bookings,
  recipient uuid,
  event text,
  headline text,
  advice text,
  topic text default null
)
returns void
language plpgsql
as $$
declare
  title constant text := headline || ': ' || private.booking_name(booking);
  link constant text := '/confirmation?booking=' || booking.id;
begin
  perform private.notify(
    recipient,
    'booking_' || event,
    title || ', ' || private.ghana_time_text(booking.start_date),
    link,
    jsonb_build_object('booking_id', booking.id)
  );
  perform private.send_mail(
    recipient, title, advice || E'\n\n' || private.booking_as_text(booking), link, topic
  );
end;
$$;

drop function private.announce_removed_booking cascade;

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

update private.personal_data
set
  label = null,
  kept = 'The other side of a booking keeps it, without your name, contact details and notes.'
where source = 'public.bookings'::regclass;
