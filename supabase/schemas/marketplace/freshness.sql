create function private.drop_overdue_listings()
returns void
language sql
as $$
  delete from private.search_entries
  using public.properties
  where id = property_id
    and private.freshness(status, is_sample, confirmed_at) = 'overdue';
$$;

-- The last notice about each listing. A new `confirmed_at` makes it obsolete.
create table private.freshness_notices (
  property_id bigint primary key references public.properties on delete cascade,
  confirmed_at timestamptz not null,
  freshness text not null
);

alter table private.freshness_notices enable row level security;

insert into private.mail_topics (name, label)
values ('listing_reminders', 'Reminders to confirm your listings');

-- Leaving search is not a reminder: a lister must hear of it.
insert into private.notice_kinds (name, channels, topic)
values ('listings_due', '{inbox,mail}', 'listing_reminders');

create function private.tell_of_freshness(lister uuid, freshness text, ids bigint[], titles text[])
returns void
language plpgsql
as $$
declare
  most_named constant integer := 10;
  total constant integer := cardinality(titles);
  subject constant text := case
    when freshness = 'due' and total = 1 then 'Is your listing still available?'
    when freshness = 'due' then 'Are %s of your listings still available?'
    when total = 1 then 'Your listing has left search'
    else '%s of your listings have left search'
  end;
  headline constant text := format(subject, to_char(total, 'FM999,999,999'));
  advice constant text := case freshness
    when 'due' then 'After 60 days without a confirmation, a listing leaves search. '
      || 'Answer in one press, with no login, at the link below.'
    else 'A listing leaves search after 60 days without a confirmation. '
      || 'Bring it back in one press, with no login, at the link below.'
  end;
begin
  perform private.raise_notice(
    lister,
    'listings_' || freshness,
    headline,
    private.availability_link(lister, ids),
    concat_ws(
      E'\n\n',
      advice,
      private.quoted_for_mail(array_to_string(titles[:most_named], E'\n')),
      case when total > most_named then format('And %s more.', total - most_named) end
    ),
    sms => concat_ws(' ', headline, case when total = 1 then '(' || titles[1] || ')' end)
  );
end;
$$;

-- One notice of each kind for a lister, however many listings it is about.
create function private.remind_listers()
returns void
language plpgsql
as $$
declare
  batch record;
begin
  perform private.drop_overdue_listings();

  for batch in
    with noted as (
      insert into private.freshness_notices as earlier (property_id, confirmed_at, freshness)
      select id, confirmed_at, freshness
      from public.properties
      cross join private.freshness(status, is_sample, confirmed_at) as freshness
      where freshness <> 'fresh'
        and not private.is_hidden_listing(id)
        and private.is_active_lister(owner_id)
      on conflict (property_id) do update
      set confirmed_at = excluded.confirmed_at, freshness = excluded.freshness
      where earlier is distinct from excluded
      returning property_id, freshness
    )
    select owner_id, freshness, array_agg(id) as ids, array_agg(private.one_line(title) order by id) as titles
    from noted
    join public.properties on id = property_id
    group by owner_id, freshness
    order by owner_id, freshness
  loop
    perform private.tell_of_freshness(batch.owner_id, batch.freshness, batch.ids, batch.titles);
  end loop;
end;
$$;

insert into private.scheduled_jobs (function_name, every)
values
  ('private.drop_overdue_listings', '15 minutes'),
  ('private.remind_listers', '1 day');

select private.declare_personal_data('private.freshness_notices', 'property_id');
