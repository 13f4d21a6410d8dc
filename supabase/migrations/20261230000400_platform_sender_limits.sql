-- There are few enough network addresses to try them all against a hash that has no secret.
create table private.sender_salt (
  salt uuid primary key default gen_random_uuid()
);

alter table private.sender_salt enable row level security;

insert into private.sender_salt default values;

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
