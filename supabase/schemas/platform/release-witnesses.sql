-- A release's loads and crashes by a keyed hash of the sender's network, so that no sender counts
-- for more than one.
create table private.release_witnesses (
  app text,
  release text,
  sender text,
  loads integer not null,
  crashes integer not null,
  last_at timestamptz not null default now(),
  primary key (app, release, sender)
);

alter table private.release_witnesses enable row level security;

create function private.record_witnesses(tallies jsonb)
returns void
language sql
as $$
  insert into private.release_witnesses as seen (app, release, sender, loads, crashes)
  select
    app, release, sender,
    coalesce(sum(count) filter (where kind = 'load'), 0),
    coalesce(sum(count) filter (where kind in ('crashed', 'uncaught', 'not-loaded')), 0)
  from jsonb_to_recordset(tallies) as tally (app text, release text, sender text, kind text, count integer)
  where sender <> ''
  group by app, release, sender
  on conflict (app, release, sender) do update
  set loads = seen.loads + excluded.loads, crashes = seen.crashes + excluded.crashes, last_at = now();
$$;

-- True when ten senders or more have seen a release crash since it went out, on a share of their
-- loads that is five points above twice that of the release before it.
create function public.is_crashing(app_name text, release_id text, earlier_id text, since timestamptz)
returns boolean
language sql
stable
security definer
set search_path = ''
return (
  select count(*) filter (where release = release_id and crashes > 0) >= 10
    and avg(share) filter (where release = release_id)
      >= 0.05 + least(2 * coalesce(avg(share) filter (where release = earlier_id), 0), 0.85)
  from private.release_witnesses
  cross join lateral (select least(crashes::numeric / greatest(loads, 1), 1)) as own (share)
  where app = app_name
    and (release = earlier_id or (release = release_id and last_at >= since))
);

-- Tells the app's owners and the admins. The count then starts afresh, for whoever gives it another chance.
create function public.report_crashing_release(app_name text, release_id text, outcome text, is_undone boolean default false)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.release_witnesses where (app, release) = (app_name, release_id);

  -- One that stays live would otherwise be reported with every ten crashes.
  if is_undone or private.try_rate('crashing releases', concat_ws(' ', app_name, release_id, md5(outcome)), 1, '1 hour') then
    perform private.raise_notice(
      id, 'release_crashing', format('%s %s is crashing for visitors', app_name, release_id),
      '/admin/releases/apps/' || app_name, outcome,
      summary => format('%s %s is crashing for visitors. %s', app_name, release_id, outcome)
    )
    from private.members
    where not is_suspended
      and (role = 'admin' or id in (select user_id from private.release_rights where app = app_name));
  end if;
end;
$$;

grant execute on function public.is_crashing, public.report_crashing_release to service_role;

create function private.prune_release_witnesses()
returns void
language sql
as $$
  delete from private.release_witnesses where last_at < now() - interval '7 days';
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_release_witnesses', '1 hour');
