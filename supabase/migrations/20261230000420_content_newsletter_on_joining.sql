-- A box left unticked at registration is no request to stop what the address has confirmed.
create function private.keep_newsletter_subscription()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.set_newsletter_choice(address, true)
  from private.newsletter_addresses
  where address = lower(new.email)
    and is_subscribed;
  return null;
end;
$$;

-- Triggers fire in the order of their names, and `create_account` must have made the profile.
create trigger subscribe_new_account
after insert on auth.users
for each row when (new.email_confirmed_at is not null)
execute function private.keep_newsletter_subscription();

create trigger subscribe_confirmed_account
after update on auth.users
for each row when (old.email_confirmed_at is null and new.email_confirmed_at is not null)
execute function private.keep_newsletter_subscription();

-- An issue can wait in the outbox for days.
create function private.withdraw_newsletters()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.outbox
  where topic = 'newsletter'
    and sent_at is null
    and address in (select address from private.newsletter_choices where user_id = new.user_id);
  return null;
end;
$$;

create trigger withdraw_newsletters
after update on public.profile_details
for each row when (old.newsletter and not new.newsletter)
execute function private.withdraw_newsletters();
