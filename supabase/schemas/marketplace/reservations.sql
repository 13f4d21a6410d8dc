-- A request waits two days for its answer, and one that is accepted holds the listing for seven.
create table private.reservations (
  id bigint generated always as identity primary key,
  property_id bigint not null references public.properties on delete cascade,
  user_id uuid not null references auth.users on delete cascade,
  phone text not null,
  note text,
  status text not null default 'Pending' check (status in ('Pending', 'Accepted', 'Declined', 'Cancelled', 'Lapsed')),
  lapses_at timestamptz not null default now() + interval '2 days',
  created_at timestamptz not null default now()
);

create index on private.reservations (property_id);
create index on private.reservations (user_id);
create index on private.reservations (lapses_at) where status in ('Pending', 'Accepted');

alter table private.reservations enable row level security;

create view private.open_reservations
with (security_invoker = true)
as
select * from private.reservations where status in ('Pending', 'Accepted') and lapses_at > now();

-- Whoever made the change knows of it already.
create function private.announce_reservation()
returns trigger
language plpgsql
as $$
declare
  until constant text := private.ghana_time_text(new.lapses_at);
begin
  perform private.raise_notice(
    recipient, 'reservation_' || lower(new.status), headline, '/dashboard/reservations', advice, sms => headline
  )
  from public.properties
  cross join unnest(array[new.user_id, owner_id]) as recipient
  cross join (
    values
      ('Pending', 'New request to reserve', 'Please accept or decline it by ' || until || ', or it lapses.'),
      ('Accepted', 'Reserved', 'The listing shows as reserved until ' || until || '. See the property and its documents before you pay anything.'),
      ('Declined', 'Reservation declined', 'The lister cannot reserve this property for you.'),
      ('Cancelled', 'Reservation ended', 'This reservation was cancelled, or the property has left the market.'),
      ('Lapsed', 'Reservation lapsed', 'Its time has run out, and the property is not held.')
  ) as notices (about, event, advice)
  cross join concat(event, ': ', private.one_line(title)) as headline
  where id = new.property_id
    and about = new.status
    and recipient is distinct from auth.uid();
  return null;
end;
$$;

create trigger announce_reservation
after insert or update of status on private.reservations
for each row execute function private.announce_reservation();

-- Asking again only changes the number and the note.
create function public.request_reservation(listing_id bigint, phone text, note text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.refuse_suspended_user();
  perform pg_advisory_xact_lock(hashtext('reservations'));

  if (phone ~ '^\+[1-9][0-9]{7,14}$') is not true then
    raise sqlstate 'PT400' using message = 'Enter a phone number, like 024 412 3456.';
  elsif char_length(note) > 500 then
    raise sqlstate 'PT400' using message = 'A note can have 500 characters.';
  end if;

  update private.open_reservations
  set phone = request_reservation.phone, note = nullif(private.one_line(request_reservation.note), '')
  where (property_id, user_id) = (listing_id, auth.uid());

  if found then
    return;
  elsif private.owns_listing(listing_id) then
    raise sqlstate 'PT403' using message = 'You cannot reserve your own listing.';
  elsif not exists (
    select
    from public.properties
    where id = listing_id
      and status in ('Available', 'Under Offer')
      and not private.is_hidden_listing(id)
  ) then
    raise sqlstate 'PT404' using message = 'This property is no longer open to reservations.';
  elsif exists (select from private.open_reservations where property_id = listing_id and status = 'Accepted') then
    raise sqlstate 'PT409' using message = 'This property is reserved for someone else.';
  elsif (select count(*) from private.open_reservations where user_id = auth.uid()) >= 3 then
    raise sqlstate 'PT409' using message = 'You have three open reservations. Cancel one first.';
  end if;
  perform private.limit_rate('reservations', auth.uid()::text, 10, '1 day');

  insert into private.reservations (property_id, user_id, phone, note)
  values (listing_id, auth.uid(), phone, nullif(private.one_line(note), ''));
end;
$$;

-- The lister accepts or declines, and either side cancels. Accepting one declines the others.
create function public.move_reservation(reservation_id bigint, new_status text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  moved private.reservations;
begin
  perform private.refuse_suspended_user();
  perform pg_advisory_xact_lock(hashtext('reservations'));

  select * into moved
  from private.reservations
  where id = reservation_id
    and (private.can_edit_listing(property_id) or (user_id = auth.uid() and new_status = 'Cancelled'))
  for update;

  if not found then
    raise sqlstate 'PT404' using message = 'That reservation was not found.';
  elsif (new_status in ('Accepted', 'Declined', 'Cancelled')) is not true then
    raise sqlstate 'PT400' using message = 'Accept, decline or cancel it.';
  elsif moved.status = new_status then
    return;
  elsif not exists (
    select from private.open_reservations where id = reservation_id and (status = 'Pending' or new_status = 'Cancelled')
  ) then
    raise sqlstate 'PT409' using message = 'That reservation has been answered, or has ended.';
  end if;

  update private.open_reservations
  set
    status = case id when reservation_id then new_status else 'Declined' end,
    lapses_at = case when id = reservation_id and new_status = 'Accepted' then now() + interval '7 days' else now() end
  where id = reservation_id
    or (new_status = 'Accepted' and property_id = moved.property_id);
end;
$$;

-- Those that the caller has asked for or been asked for, the open ones first.
create function public.reservation_page(page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with own as (
    select reservations.*, title, reservations.status in ('Pending', 'Accepted') and lapses_at > now() as is_open
    from private.reservations
    join public.properties on properties.id = property_id
    where user_id = auth.uid() or owner_id = auth.uid() or agency_id = (select private.owned_agency())
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'listingId', property_id,
      'title', title,
      'status', case when not is_open and status in ('Pending', 'Accepted') then 'Lapsed' else status end,
      'isOwnRequest', user_id = auth.uid(),
      'name', private.display_name(user_id),
      'phone', phone,
      'note', note,
      'lapsesAt', lapses_at,
      'createdAt', created_at
    )
    from own
    order by is_open desc, id desc
    limit size offset skipped
  ))
  from private.paging((select count(*) from own), page, 10);
$$;

grant execute
on function public.request_reservation, public.move_reservation, public.reservation_page
to authenticated, service_role;

create function private.lapse_reservations()
returns void
language sql
as $$
  update private.reservations set status = 'Lapsed' where status in ('Pending', 'Accepted') and lapses_at <= now();
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.lapse_reservations', '15 minutes');

create function private.end_reservations()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.open_reservations set status = 'Cancelled', lapses_at = now() where property_id = old.id;
  return old;
end;
$$;

create trigger end_reservations_off_market
after update of status on public.properties
for each row when (new.status not in ('Available', 'Under Offer'))
execute function private.end_reservations();

create trigger end_reservations_of_deleted
before delete on public.properties
for each row execute function private.end_reservations();

select private.declare_personal_data('private.reservations', 'user_id', label => 'Reservations');
