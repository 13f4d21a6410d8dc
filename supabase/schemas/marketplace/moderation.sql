select private.log_admin_writes(
  'public.property_moderation',
  noun => 'listing',
  name => 'select title from public.properties where id = subject.property_id',
  verb => $$case
    when new.is_hidden and old.is_hidden is not true
      then case when old.is_held then 'Refused' else 'Hid' end
    when old.is_hidden and new.is_hidden is not true then 'Restored'
    when old.is_held and new.is_held is not true then 'Approved'
    when new.is_featured and old.is_featured is not true then 'Featured'
    when old.is_featured and new.is_featured is not true then 'Stopped featuring'
    else 'Moderated'
  end$$,
  concerns => 'select owner_id from public.properties where id = subject.property_id',
  leave_out => '{property_id,is_featured,is_hidden,is_held}'
);

-- The shape is ModeratedListing.
create function private.moderated_listing(listing public.properties)
returns jsonb
language sql
stable
return private.listing_card(listing) || jsonb_build_object(
  'moderation', private.moderation_of(listing.id),
  'listerId', listing.owner_id,
  'listerName', private.display_name(listing.owner_id)
);

-- `show` is all, featured, hidden or held. Drafts are their owners' business, and are left out.
create function public.admin_listings(
  show text default 'all',
  search text default '',
  page integer default 1,
  lister uuid default null
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select id, published_at
    from public.properties
    left join public.property_moderation on property_id = id
    where published_at is not null
      and (lister is null or owner_id = lister)
      and case show
        when 'featured' then is_featured
        when 'hidden' then is_hidden
        when 'held' then is_held and status not in ('Draft', 'Withdrawn')
        else status <> 'Draft'
      end
      and (
        coalesce(search, '') = ''
        or private.holds_words(concat_ws(' ', id, title, reference, location), search)
      )
  ),
  -- A queue is served oldest first.
  paged as (
    select figures, array(
      select id
      from found
      order by case when show = 'held' then published_at end, published_at desc, id
      limit size offset skipped
    ) as ids
    from private.admin_page((select count(*) from found), page)
  )
  select figures || jsonb_build_object('items', array(
    select private.moderated_listing(properties)
    from unnest(ids) with ordinality as wanted (id)
    join public.properties using (id)
    order by ordinality
  ))
  from paged;
$$;

create function private.tell_of_moderation(changed bigint[], decision text, reason text)
returns void
language sql
as $$
  select private.tell_of_decision(
    owner_id,
    'listing_' || decision,
    format(
      'An admin has %s %s',
      case decision
        when 'approve' then 'approved'
        when 'refuse' then 'refused'
        when 'hide' then 'hidden'
        else 'restored'
      end,
      case cardinality(changed)
        when 1 then format('your listing “%s”', private.one_line(title))
        else cardinality(changed) || ' of your listings'
      end
    ),
    reason,
    case cardinality(changed) when 1 then '/properties/' || id else '/dashboard' end
  )
  from public.properties
  where id = changed[1];
$$;

-- `decision` is approve or refuse, for a listing that waits, or else hide or restore. With
-- `whole_lister` it is for each listing of that lister to which it can apply. Gives how many changed.
create function public.moderate_listing(
  listing_id bigint,
  decision text,
  reason text default null,
  whole_lister boolean default false
)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  hides constant boolean := decision in ('hide', 'refuse');
  lister constant uuid := (select owner_id from public.properties where id = listing_id);
  changed bigint[];
begin
  perform private.require_admin();
  reason := case when hides then private.checked_reason(reason) end;

  if decision is null or decision not in ('approve', 'refuse', 'hide', 'restore') then
    raise sqlstate 'PT400' using message = 'A decision is approve, refuse, hide or restore.';
  elsif lister is null then
    raise sqlstate 'PT404' using message = 'This listing has been deleted.';
  end if;

  -- Two admins who decide at once take turns, and the second finds nothing left to do.
  perform pg_advisory_xact_lock(hashtext('moderation'), hashtext(lister::text));

  changed := array(
    select id
    from public.properties
    left join public.property_moderation on property_id = id
    where owner_id = lister
      and (id = listing_id or (whole_lister and published_at is not null))
      and case decision
        when 'hide' then is_hidden is not true
        when 'restore' then is_hidden
        else is_held and status not in ('Draft', 'Withdrawn')
      end
  );

  insert into public.property_moderation (property_id, is_hidden, hidden_reason)
  select unnest(changed), hides, reason
  on conflict (property_id) do update
  set is_hidden = hides, hidden_reason = excluded.hidden_reason, is_held = false;

  if hides then
    update public.reports
    set status = 'Upheld'
    where property_id = any (changed || listing_id)
      and review_id is null
      and status = 'Open';
  end if;

  perform private.tell_of_moderation(changed, decision, reason);
  return cardinality(changed);
end;
$$;

create function public.feature_listing(listing_id bigint, featured boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_admin();

  if featured is not true then
    update public.property_moderation set is_featured = false where property_id = listing_id;
  elsif exists (select from private.search_entries where property_id = listing_id) then
    insert into public.property_moderation (property_id, is_featured)
    values (listing_id, true)
    on conflict (property_id) do update set is_featured = true;
  else
    raise sqlstate 'PT409' using message = 'Only a listing that is in search can be featured.';
  end if;
end;
$$;

grant execute
on function public.admin_listings, public.moderate_listing, public.feature_listing
to authenticated, service_role;

-- Brings the search, savers and bookings into line with whether an account is suspended.
create function private.apply_suspension(account uuid)
returns void
language plpgsql
as $$
begin
  perform private.index_listings(array(select id from public.properties where owner_id = account));

  perform private.update_savers(properties)
  from public.properties
  where owner_id = account
    and id in (select property_id from public.saved_properties);

  -- A suspended seeker can no longer call off a viewing, so theirs go too.
  update public.bookings
  set
    status = 'Cancelled',
    cancelled_by = 'site',
    status_note = case account
      when host_id then 'The host cannot take appointments at present.'
      else 'The person who booked it cannot keep appointments at present.'
    end
  where account in (host_id, tenant_id)
    and private.is_upcoming(bookings)
    and private.is_suspended(account);
end;
$$;

create function private.follow_suspension()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.apply_suspension(new.user_id);
  return null;
end;
$$;

create trigger follow_suspension
after update on public.user_roles
for each row when ((old.suspended_at is null) <> (new.suspended_at is null))
execute function private.follow_suspension();
