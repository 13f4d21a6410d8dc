-- The numbers that users have proved to be theirs.
create table private.verified_phones (
  phone text primary key,
  user_id uuid not null references auth.users on delete cascade,
  takes_notices boolean not null default false,
  verified_at timestamptz not null default now()
);

create index on private.verified_phones (user_id);

-- The code that a user was last sent.
create table private.phone_codes (
  user_id uuid primary key references auth.users on delete cascade,
  phone text not null,
  code text not null,
  tries_left integer not null default 5,
  expires_at timestamptz not null default now() + interval '10 minutes'
);

alter table private.verified_phones enable row level security;
alter table private.phone_codes enable row level security;

create function private.verified_numbers(account uuid)
returns text[]
language plpgsql
stable
as $$
begin
  return array(select phone from private.verified_phones where user_id = account);
end;
$$;

-- Counts one message against the day's budget. Neither codes nor notices can use all of it.
create function private.try_sms_budget(kind text)
returns boolean
language plpgsql
as $$
declare
  budget constant integer := (select sms_per_day from private.gateways);
begin
  perform pg_advisory_xact_lock(hashtext('sms budget'));
  if not private.try_rate('sms', 'half', budget / 2, '1 day') and private.try_rate('sms', 'warning', 1, '1 day') then
    perform private.notify_admins('sms_budget', 'Half of the day’s text messages have been used', '/admin/mail');
  end if;

  return case
    when private.try_rate('sms', kind, ceil(budget * 0.75)::integer, '1 day')
    then private.try_rate('sms', 'all', budget, '1 day')
    else false
  end;
end;
$$;

-- Queues nothing unless the user has chosen a number for notices. Ten a day are enough to be told.
create function private.send_sms(recipient uuid, words text, link text)
returns void
language plpgsql
as $$
declare
  chosen constant text := (select phone from private.verified_phones where user_id = recipient and takes_notices);
begin
  if chosen is null or private.sms_gateway() = 'off' or not private.try_rate('sms to', recipient::text, 10, '1 day') then
    return;
  end if;

  if private.try_sms_budget('notices') then
    insert into private.outbox (channel, recipient_id, address, subject, body, link, topic, due_at, stale_at)
    select 'sms', recipient, chosen, 'Text message', private.one_line(words), link, 'sms', due, due + interval '12 hours'
    from private.next_sms_time() as due;
  end if;
end;
$$;

-- The shape is OwnPhones.
create function public.own_phones()
returns jsonb
language sql
stable
security definer
set search_path = ''
return jsonb_build_object(
  'gateway', private.sms_gateway(),
  'numbers', array(
    select jsonb_build_object('phone', phone, 'takesNotices', takes_notices)
    from private.verified_phones
    where user_id = auth.uid()
    order by verified_at
  )
);

create function public.send_phone_code(phone text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  sent private.phone_codes;
begin
  perform private.refuse_suspended_user();

  if private.sms_gateway() = 'off' then
    raise sqlstate 'PT403' using message = 'This site does not send text messages.';
  elsif (phone ~ '^\+233(2[03-9]|5[03-79])[0-9]{7}$') is not true then
    raise sqlstate 'PT400' using message = 'Enter a Ghanaian mobile number, like 024 412 3456.';
  elsif phone = any (private.verified_numbers(auth.uid())) then
    raise sqlstate 'PT409' using message = 'You have verified this number already.';
  elsif cardinality(private.verified_numbers(auth.uid())) >= 5 then
    raise sqlstate 'PT409' using message = 'You can have five numbers. Remove one first.';
  elsif not private.try_rate('phone code pause', auth.uid() || md5(phone), 1, '1 minute') then
    raise sqlstate 'PT429' using message = 'A code is on its way. Wait a minute before you ask for another.';
  elsif not private.try_rate('phone codes for', auth.uid()::text, 5, '1 day')
    or not private.try_rate('phone codes to', md5(phone), 5, '1 day')
  then
    raise sqlstate 'PT429' using message = 'Too many codes have been asked for. Please try again tomorrow.';
  elsif not private.try_sms_budget('codes') then
    raise sqlstate 'PT429' using message = 'The site can send no more codes today. Please try again tomorrow.';
  end if;

  delete from private.phone_codes where user_id = auth.uid();
  delete from private.outbox where recipient_id = auth.uid() and channel = 'sms' and is_secret and sent_at is null;

  insert into private.phone_codes (user_id, phone, code)
  values (auth.uid(), phone, private.random_digits(6))
  returning * into sent;

  insert into private.outbox (channel, recipient_id, address, subject, body, is_secret, stale_at)
  values (
    'sms', auth.uid(), phone, 'Text message with a code',
    sent.code || ' is your code. It lasts 10 minutes. Do not give it to anyone', true, sent.expires_at
  );
end;
$$;

-- False for a wrong code, because an error would undo the count of tries. A number that has changed
-- hands leaves its former account.
create function public.verify_phone(code text)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  sent private.phone_codes;
begin
  perform private.refuse_suspended_user();

  update private.phone_codes
  set tries_left = tries_left - 1
  where user_id = auth.uid()
    and tries_left > 0
    and expires_at > now()
  returning * into sent;

  if not found then
    raise sqlstate 'PT404' using message = 'That code has expired, or was tried too often. Ask for a new one.';
  elsif sent.code is distinct from regexp_replace(code, '\s', '', 'g') then
    return false;
  end if;

  perform private.raise_notice(
    user_id, 'phone_moved', format('Your number ending %s has been verified by another account', right(phone, 4)),
    '/dashboard/profile'
  )
  from private.verified_phones
  where phone = sent.phone;

  delete from private.phone_codes where user_id = auth.uid();
  delete from private.verified_phones where phone = sent.phone;
  insert into private.verified_phones (phone, user_id) values (sent.phone, auth.uid());
  return true;
end;
$$;

-- Notices go to one number, or with null to none.
create function public.set_notice_phone(phone text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.refuse_suspended_user();
  if phone is not null and phone <> all (private.verified_numbers(auth.uid())) then
    raise sqlstate 'PT404' using message = 'Verify that number first.';
  end if;

  update private.verified_phones as own
  set takes_notices = own.phone is not distinct from set_notice_phone.phone
  where user_id = auth.uid();
end;
$$;

create function public.remove_phone(phone text)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.refuse_suspended_user();
  delete from private.verified_phones as own where user_id = auth.uid() and own.phone = remove_phone.phone;
$$;

grant execute
on function public.own_phones, public.send_phone_code, public.verify_phone, public.set_notice_phone, public.remove_phone
to authenticated, service_role;

create function private.withdraw_sms()
returns trigger
language plpgsql
as $$
begin
  if new.takes_notices is not true then
    delete from private.outbox where (recipient_id, address) = (old.user_id, old.phone) and sent_at is null;
  end if;
  return null;
end;
$$;

create trigger withdraw_sms
after update or delete on private.verified_phones
for each row execute function private.withdraw_sms();

select private.declare_personal_data('private.verified_phones', 'user_id', label => 'Verified numbers');
select private.declare_personal_data('private.phone_codes', 'user_id', withheld => 'A code that proves a number');
