-- About a listing or, when it names one, a review of that listing.
create table public.reports (
  id bigint generated always as identity primary key,
  request_key uuid not null unique,
  -- No foreign keys, because a report outlives what it is about. Ids are never used twice, and
  -- flagged_listings says what a deleted listing was.
  property_id bigint not null,
  review_id bigint,
  reporter_id uuid references auth.users on delete set null,
  reason text not null,
  details text check (char_length(details) <= 1000 and details ~ '\S'),
  status text not null default 'Open' check (status in ('Open', 'Upheld', 'Dismissed')),
  created_at timestamptz not null default now(),
  decided_at timestamptz,
  decided_by uuid references auth.users on delete set null,
  is_automatic boolean not null default false,

  constraint reports_reason_check check (
    case
      when review_id is null
      then reason in ('unavailable', 'inaccurate', 'scam', 'offensive', 'other')
      else reason in ('fake', 'personal', 'offensive', 'other')
    end
  ),
  constraint reports_other_is_explained_check check (reason <> 'other' or details is not null)
);

create index on public.reports (status, created_at);
create index on public.reports (property_id);
create index on public.reports (review_id);

alter table public.reports enable row level security;

grant all on public.reports to service_role;
grant select, update (status) on public.reports to authenticated;

select private.explain_suspension_on('public.reports');

create policy "Admins read and decide reports"
on public.reports for all to authenticated
using ((select private.is_admin()));

create function private.stamp_report_decision()
returns trigger
language plpgsql
as $$
begin
  new.decided_at := case when new.status <> 'Open' then now() end;
  new.decided_by := case when new.status <> 'Open' then auth.uid() end;
  return new;
end;
$$;

create trigger stamp_report_decision
before update on public.reports
for each row when (old.status <> new.status)
execute function private.stamp_report_decision();

-- Visitors have their own allowances, so a flood of theirs does not even slow a member.
create function private.limit_reports(accused uuid)
returns void
language plpgsql
as $$
begin
  if auth.uid() is null then
    perform private.limit_shared_rate('reports by visitors', '', 60, '1 hour');
    perform private.limit_shared_rate('reports by visitors about user', accused::text, 20, '1 day');
  else
    perform private.limit_rate('reports by user', auth.uid()::text, 10, '1 hour');
    perform private.limit_shared_rate('reports by members about user', accused::text, 30, '1 day');
  end if;
end;
$$;

-- A request key that was sent before stores nothing more.
create function public.send_report(
  request_key uuid,
  listing_id bigint,
  reason text,
  details text default null,
  review_id bigint default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  listing constant public.properties := private.public_listing(listing_id);
  accused uuid := listing.owner_id;
begin
  perform private.refuse_suspended_user();

  if review_id is not null then
    select user_id into accused
    from public.reviews
    where id = review_id
      and property_id = listing.id
      and not is_hidden;

    if not found then
      raise sqlstate 'PT404' using message = 'This review is no longer shown.';
    end if;
  end if;

  insert into public.reports (request_key, property_id, review_id, reporter_id, reason, details)
  values (request_key, listing.id, review_id, auth.uid(), reason, nullif(details, ''))
  on conflict do nothing;

  if found then
    perform private.limit_reports(accused);
  end if;
end;
$$;

grant execute on function public.send_report to anon, authenticated, service_role;

select private.log_admin_writes(
  'public.reviews',
  noun => 'a review of',
  name => 'select title from public.properties where id = subject.property_id',
  verb => $$case when new.is_hidden then 'Hid' else 'Restored' end$$,
  concerns => 'subject.user_id',
  leave_out => '{is_hidden}',
  only_when => 'old.is_hidden <> new.is_hidden'
);

create function private.announce_report()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.notify_admins('reports_waiting', 'New reports are waiting', '/admin/reports');
  return null;
end;
$$;

create trigger announce_report
after insert on public.reports
for each row execute function private.announce_report();

-- One item for each listing or review, with its ten latest reports. `show` is open or decided.
create function public.admin_reports(show text default 'open', page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select
      property_id,
      review_id,
      array_agg(id order by id desc) as ids,
      max(decided_at) as decided_at
    from public.reports
    where (status = 'Open') = (show = 'open')
    group by property_id, review_id
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', ids[1],
      'listing', coalesce(
        (select private.moderated_listing(properties) from public.properties where id = property_id),
        (select private.deleted_listing(flagged) from private.flagged_listings as flagged where id = property_id)
      ),
      'reviewId', review_id,
      'review', (select private.review_card(reviews) from public.reviews where id = review_id),
      'count', cardinality(ids),
      'reports', array(
        select jsonb_build_object(
          'id', id,
          'reason', reason,
          'details', details,
          'status', status,
          'reporter', case
            when is_automatic then 'The photo check'
            when reporter_id is not null then private.display_name(reporter_id)
          end,
          'createdAt', created_at
        )
        from public.reports
        where id = any (ids[:10])
        order by id desc
      )
    )
    from found
    order by decided_at desc, cardinality(ids) desc, ids[1]
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

create function public.moderate_review(review bigint, hidden boolean, reason text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  changed public.reviews;
begin
  perform private.require_admin();
  reason := case when hidden then private.checked_reason(reason) end;

  update public.reports
  set status = 'Upheld'
  where hidden
    and review_id = review
    and status = 'Open';

  update public.reviews
  set is_hidden = hidden
  where id = review
    and is_hidden <> hidden
  returning * into changed;

  perform private.tell_of_decision(
    changed.user_id,
    'review_moderated',
    format(
      'An admin has %s your review of “%s”',
      case when hidden then 'hidden' else 'restored' end,
      private.one_line(title)
    ),
    reason,
    format('/properties/%s#reviews', id)
  )
  from public.properties
  where id = changed.property_id;
end;
$$;

-- Dismisses this report and the earlier ones about the same thing. One that came while the admin
-- was reading stays open.
create function public.dismiss_reports(latest_report bigint)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.require_admin();

  update public.reports
  set status = 'Dismissed'
  from public.reports as latest
  where latest.id = latest_report
    and reports.id <= latest.id
    and reports.property_id = latest.property_id
    and reports.review_id is not distinct from latest.review_id
    and reports.status = 'Open';
$$;

grant execute
on function public.admin_reports, public.moderate_review, public.dismiss_reports
to authenticated, service_role;

select private.log_admin_writes(
  'public.reports',
  noun => 'a report about',
  name => $$select card ->> 'title' from private.flagged_listings where id = subject.property_id$$,
  verb => $$case new.status when 'Open' then 'Reopened' else new.status end$$,
  leave_out => '{status,decided_at,decided_by}',
  only_when => 'old.status <> new.status'
);

-- The shape is ModeratedListing.
create function private.deleted_listing(flagged private.flagged_listings)
returns jsonb
language sql
stable
return flagged.card || jsonb_build_object(
  'isDeleted', true,
  'moderation', case
    when flagged.is_hidden then jsonb_build_object('state', 'hidden', 'reason', flagged.hidden_reason)
  end,
  'listerId', flagged.owner_id,
  'listerName', case
    when flagged.owner_id is null then 'a closed account'
    else private.display_name(flagged.owner_id)
  end
);

-- Hiding a deleted listing upholds its reports, and hides it wherever its lister has it or puts it.
create function public.moderate_deleted_listing(
  listing_id bigint,
  hidden boolean,
  reason text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  flagged private.flagged_listings;
begin
  perform private.require_admin();

  update private.flagged_listings
  set is_hidden = hidden, hidden_reason = case when hidden then private.checked_reason(reason) end
  where id = listing_id
    and not exists (select from public.properties where properties.id = listing_id)
  returning * into flagged;

  if not found then
    raise sqlstate 'PT404' using message = 'This listing has been published again. Please reload.';
  end if;

  perform private.log_admin_action(
    format(
      '%s deleted listing “%s”',
      case when hidden then 'Hid' else 'Restored' end,
      flagged.card ->> 'title'
    ),
    concerned => flagged.owner_id
  );

  if hidden then
    update public.reports
    set status = 'Upheld'
    where property_id = listing_id
      and review_id is null
      and status = 'Open';

    perform public.moderate_listing(id, 'hide', reason)
    from public.properties
    where owner_id = flagged.owner_id
      and published_at is not null
      and listing_id = any (private.flagged_twins(properties));
  end if;
end;
$$;

grant execute on function public.moderate_deleted_listing to authenticated, service_role;

select private.declare_personal_data(
  'public.reports', 'reporter_id',
  leave_out => '{request_key, status, decided_at, decided_by}',
  kept => 'Reports that you sent stay with the admins, no longer tied to you.'
);

select private.declare_personal_data(
  'public.reports', 'decided_by',
  withheld => 'Other people''s reports',
  kept => 'Your decisions on reports stand, no longer tied to you.'
);

insert into private.notice_kinds (name, channels, topic)
values ('reports_waiting', '{inbox}', null);

create trigger flag_reported_listing
after insert on public.reports
for each row execute function private.flag_named_listing();
