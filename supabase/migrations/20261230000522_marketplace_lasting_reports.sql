-- A report outlives the listing or the review that it is about. Ids are never used twice, and
-- flagged_listings says what a deleted listing was.
alter table public.reports
  drop constraint reports_property_id_fkey,
  drop constraint reports_review_id_fkey;

drop trigger log_admin_write on public.reports;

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

create or replace function public.admin_reports(show text default 'open', page integer default 1)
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

grant execute on function public.moderate_deleted_listing to authenticated;
