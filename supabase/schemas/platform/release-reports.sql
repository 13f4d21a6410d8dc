-- How often each release was loaded and how it failed. Counts only: no visitor, address or message.
create table private.release_reports (
  app text not null,
  release text not null,
  kind text not null,
  detail text not null check (length(detail) <= 300),
  count bigint not null check (count > 0),
  last_at timestamptz not null default now(),
  primary key (app, release, kind, detail)
);

alter table private.release_reports enable row level security;

-- Adds a server's tallies. Past 50 different details a release's errors are counted by kind alone,
-- so that no flood of reports can make the table grow.
create function public.record_release_reports(tallies jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  tally private.release_reports;
begin
  perform pg_advisory_xact_lock(hashtext('release_reports'));

  perform private.record_witnesses(tallies);

  for tally in
    select app, release, kind, detail, sum(count)::bigint, now()
    from jsonb_populate_recordset(null::private.release_reports, tallies) with ordinality
    group by app, release, kind, detail
    order by min(ordinality)
  loop
    if (
      select count(*) >= 50 and not bool_or((kind, detail) = (tally.kind, tally.detail))
      from private.release_reports
      where (app, release) = (tally.app, tally.release) and detail <> ''
    ) then
      tally.detail := '';
    end if;

    insert into private.release_reports as reports (app, release, kind, detail, count)
    values (tally.app, tally.release, tally.kind, tally.detail, tally.count)
    on conflict (app, release, kind, detail)
    do update set count = reports.count + excluded.count, last_at = now();
  end loop;
end;
$$;

grant execute on function public.record_release_reports to service_role;

-- Gives `ReleaseHealth[]` of the contract, for one app or for all.
create function public.release_health(app_name text default null)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select coalesce(jsonb_agg(health order by app, release), '[]')
  from (
    select
      app,
      release,
      coalesce(sum(count) filter (where kind = 'load'), 0) as loads,
      coalesce(sum(count) filter (where kind <> 'load'), 0) as errors,
      coalesce(
        jsonb_agg(
          jsonb_build_object('kind', kind, 'detail', detail, 'count', count, 'lastAt', last_at)
          order by count desc, kind, detail
        ) filter (where kind <> 'load'),
        '[]'
      ) as faults
    from private.release_reports
    where app_name is null or app = app_name
    group by app, release
  ) as health;
$$;

grant execute on function public.release_health to service_role;

-- A release's rows go together, or its errors would be set against too many loads.
create function private.prune_release_reports()
returns void
language sql
as $$
  delete from private.release_reports
  where (app, release) in (
    select app, release
    from private.release_reports
    group by app, release
    having max(last_at) < now() - interval '90 days'
  );
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_release_reports', '1 day');
