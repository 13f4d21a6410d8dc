create table private.rate_uses (
  id bigint generated always as identity primary key,
  bucket text not null,
  key text not null,
  expires_at timestamptz not null
);

create index on private.rate_uses (bucket, key, expires_at);

alter table private.rate_uses enable row level security;

-- Counts one use if the last `within` has room for it. The lock lasts until the caller commits, so
-- simultaneous callers count one after another.
create function private.try_rate(bucket text, key text, most integer, within interval)
returns boolean
language plpgsql
as $$
declare
  counted_key constant text := coalesce(key, '');
begin
  perform pg_advisory_xact_lock(hashtext(bucket), hashtext(counted_key));

  insert into private.rate_uses (bucket, key, expires_at)
  select try_rate.bucket, counted_key, now() + try_rate.within
  where most > (
    select count(*)
    from private.rate_uses as uses
    where uses.bucket = try_rate.bucket
      and uses.key = counted_key
      and uses.expires_at > now()
  );

  return found;
end;
$$;

create function private.limit_rate(bucket text, key text, most integer, within interval)
returns void
language plpgsql
as $$
begin
  if not private.try_rate(bucket, key, most, limit_rate.within) then
    raise sqlstate 'PT429' using message = 'Too many attempts. Please try again later.';
  end if;
end;
$$;

create function private.prune_rate_uses()
returns void
language sql
as $$
  delete from private.rate_uses
  where expires_at <= now();
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_rate_uses', '1 hour');
