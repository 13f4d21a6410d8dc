select private.log_admin_writes(
  'public.reviews',
  noun => 'a review of',
  name => 'select title from public.properties where id = subject.property_id',
  verb => $$case when new.is_hidden then 'Hid' else 'Restored' end$$,
  concerns => 'subject.user_id',
  leave_out => '{is_hidden}',
  only_when => 'old.is_hidden <> new.is_hidden'
);

select private.log_admin_writes(
  'public.reports',
  noun => 'a report about',
  name => 'select title from public.properties where id = subject.property_id',
  verb => $$case new.status when 'Open' then 'Reopened' else new.status end$$,
  leave_out => '{status,decided_at,decided_by}',
  only_when => 'old.status <> new.status'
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
      'listing', (
        select private.moderated_listing(properties) from public.properties where id = property_id
      ),
      'review', (select private.review_card(reviews) from public.reviews where id = review_id),
      'count', cardinality(ids),
      'reports', array(
        select jsonb_build_object(
          'id', id,
          'reason', reason,
          'details', details,
          'status', status,
          'reporter', case when reporter_id is not null then private.display_name(reporter_id) end,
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
to authenticated;
