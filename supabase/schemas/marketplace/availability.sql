-- Whoever holds the token can say whether these listings are still available, and nothing else.
create table private.availability_links (
  token text primary key,
  lister_id uuid not null references auth.users on delete cascade,
  listing_ids bigint[] not null,
  expires_at timestamptz not null default now() + interval '30 days'
);

create index on private.availability_links (lister_id);

-- Who is waiting to hear whether a listing is still available.
create table private.availability_questions (
  property_id bigint references public.properties on delete cascade,
  user_id uuid references auth.users on delete cascade,
  primary key (property_id, user_id)
);

create index on private.availability_questions (user_id);

alter table private.availability_links enable row level security;
alter table private.availability_questions enable row level security;

-- The token is short, to leave a text message room for words.
create function private.availability_link(lister uuid, ids bigint[])
returns text
language sql
as $$
  delete from private.availability_links where lister_id = lister and expires_at <= now();

  insert into private.availability_links (token, lister_id, listing_ids)
  values (translate(left(encode(sha256(uuid_send(gen_random_uuid())), 'base64'), 16), '+/', 'xy'), lister, ids)
  returning '/available?token=' || token;
$$;

create function private.linked_listings(link_token text)
returns setof public.properties
language sql
stable
as $$
  select properties.*
  from private.availability_links
  join public.properties on id = any (listing_ids) and owner_id = lister_id
  where token = link_token
    and expires_at > now()
    and status not in ('Draft', 'Withdrawn')
    and private.is_active_lister(lister_id);
$$;

-- The shape is AvailabilityQuestion, with the first fifty listings. A link that is not valid has none.
create function public.availability_question(token text)
returns jsonb
language sql
stable
security definer
set search_path = ''
return jsonb_build_object(
  'total', (select count(*) from private.linked_listings(token)),
  'listings', array(
    select jsonb_build_object('id', id, 'title', title, 'reference', reference, 'status', status)
    from private.linked_listings(token)
    order by id
    limit 50
  )
);

-- Without an id, the answer is for all that are still on the market.
create function public.answer_availability(token text, is_available boolean, listing_id bigint default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ids constant bigint[] := array(select id from private.linked_listings(token) where id = coalesce(listing_id, id));
begin
  if ids = '{}' then
    raise sqlstate 'PT404' using message = 'This link is not valid, or has expired.';
  elsif is_available then
    update public.properties set confirmed_at = now() where id = any (ids) and status in ('Available', 'Under Offer');
  elsif not is_available then
    update public.properties
    set status = case listing_type when 'For Sale' then 'Sold' else 'Let' end
    where id = any (ids)
      and status in ('Available', 'Under Offer');
  end if;
end;
$$;

grant execute
on function public.availability_question, public.answer_availability
to anon, authenticated, service_role;

-- However many ask, the lister is asked once a day, and each hears the answer.
create function public.ask_availability(listing_id bigint)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  listing public.properties;
  question text;
begin
  perform private.refuse_suspended_user();
  select * into listing
  from public.properties
  where id = listing_id
    and status in ('Available', 'Under Offer')
    and not private.is_hidden_listing(id);

  if not found then
    raise sqlstate 'PT404' using message = 'This property is no longer on the market.';
  elsif private.keeps(listing.owner_id, listing.agency_id) then
    raise sqlstate 'PT403' using message = 'This is your own listing.';
  end if;
  perform private.limit_rate('availability questions', auth.uid()::text, 20, '1 day');

  if private.try_rate('availability of', concat(listing_id, ' ', extract(epoch from listing.confirmed_at)), 1, '1 day') then
    question := 'Is it still available? A seeker asks about ' || private.one_line(listing.title);
    perform private.raise_notice(
      listing.owner_id, 'availability_asked', question, private.availability_link(listing.owner_id, array[listing_id]),
      body => question || E'.\n\nAnswer in one press, with no login:',
      sms => question
    );
  end if;
  insert into private.availability_questions values (listing_id, auth.uid()) on conflict do nothing;
end;
$$;

grant execute on function public.ask_availability to authenticated, service_role;

create function private.tell_of_availability()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  answer constant text := case
    when new.status not in ('Available', 'Under Offer') then 'No longer available'
    when exists (select from private.open_reservations where property_id = new.id and status = 'Accepted') then 'Reserved for now'
    when new.status = 'Under Offer' then 'Under offer'
    else 'Still available'
  end || ': ' || private.one_line(old.title);
  asker uuid;
begin
  for asker in delete from private.availability_questions where property_id = new.id returning user_id loop
    perform private.raise_notice(asker, 'availability_answered', answer, '/properties/' || new.id, sms => answer);
  end loop;
  return null;
end;
$$;

create trigger tell_of_availability
after update on public.properties
for each row when (old.published_at is not null and (new.status, new.confirmed_at) is distinct from (old.status, old.confirmed_at))
execute function private.tell_of_availability();

select private.declare_personal_data('private.availability_links', 'lister_id', leave_out => '{token}');
select private.declare_personal_data('private.availability_questions', 'user_id');
