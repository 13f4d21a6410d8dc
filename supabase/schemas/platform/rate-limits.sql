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

-- There are few enough network addresses to try them all against a hash that has no secret.
create table private.sender_salt (
  salt uuid primary key default gen_random_uuid()
);

alter table private.sender_salt enable row level security;

-- Hosted Supabase's edge overwrites the first header, and the embedded gateway removes it. Of the
-- second, only the last entry is a gateway's own word. One subscriber has a whole IPv6 /64.
create function private.caller_network()
returns inet
language plpgsql
stable
as $$
declare
  headers constant jsonb := nullif(current_setting('request.headers', true), '');
  address inet;
begin
  address := regexp_replace(
    trim(coalesce(headers ->> 'cf-connecting-ip', split_part(headers ->> 'x-forwarded-for', ',', -1))),
    '^::ffff:(?=.*\.)', '', 'i'
  );
  return case family(address) when 6 then network(set_masklen(address, 64)) else address end;
exception when invalid_text_representation then
  return null;
end;
$$;

-- Whom a request counts against: the member, or else the visitor's network.
create function private.sender_key()
returns text
language sql
stable
return coalesce(
  auth.uid()::text,
  (
    select encode(sha256(convert_to(concat(salt, private.caller_network()), 'utf8')), 'hex')
    from private.sender_salt
  )
);

-- For an allowance that senders share. None of them gets more than a quarter of it, and when a
-- crowd has used it up each still has two uses, so a flood slows the others and silences nobody.
create function private.limit_shared_rate(bucket text, key text, most integer, within interval)
returns void
language plpgsql
as $$
declare
  own_key constant text := concat(key, ' ', private.sender_key());
begin
  perform private.limit_rate(bucket || ', own share', own_key, most / 4, limit_shared_rate.within);
  if not private.try_rate(bucket, key, most, limit_shared_rate.within) then
    perform private.limit_rate(bucket || ', reserve', own_key, 2, limit_shared_rate.within);
  end if;
end;
$$;

-- Tags and dots give one mailbox many spellings, which a limit must count as one.
create function private.mailbox_key(address text)
returns text
language sql
immutable
return md5(regexp_replace(lower(address), '\+[^@]*|\.(?=.*@)', '', 'g'));

-- A sender has one mail a day to a mailbox, which leaves its owner's own request unspent. The
-- second limit shields an address from a crowd, and its tags cannot use up the plain address's.
create function private.may_mail_typed_address(bucket text, address text)
returns boolean
language sql
return case
  when private.try_rate(bucket, private.sender_key() || private.mailbox_key(address), 1, '1 day')
  then private.try_rate(
    bucket || ' to', md5(regexp_replace(lower(address), '\+[^@]*', '+')), 5, '1 day'
  )
  else false
end;
