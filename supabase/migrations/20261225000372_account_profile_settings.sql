create function private.require_active_account()
returns void
language plpgsql
stable
as $$
begin
  if not private.is_active() then
    raise sqlstate 'PT403' using message = 'This account is suspended. Please contact support.';
  end if;
end;
$$;

create function public.profile_settings()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'fullName', profiles.full_name,
    'phone', details.phone,
    'hasPassword', coalesce(users.encrypted_password <> '', false),
    'newsletter', details.newsletter,
    'topics', to_jsonb(array(
      select jsonb_build_object(
        'name', topics.name,
        'label', topics.label,
        'isSubscribed', private.takes_mail(users.id, topics.name)
      )
      from private.mail_topics as topics
      order by topics.label
    ))
  )
  from auth.users
  join public.profiles on profiles.id = users.id
  join public.profile_details as details on details.user_id = users.id
  where users.id = auth.uid();
$$;

-- One call, so that a refused phone does not leave the name changed.
create function public.update_profile(full_name text, phone text)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.require_active_account();

  update public.profiles
  set full_name = private.one_line(coalesce(update_profile.full_name, ''))
  where id = auth.uid();

  update public.profile_details
  set phone = nullif(update_profile.phone, '')
  where user_id = auth.uid();
$$;

create function public.become_lister()
returns void
language sql
security definer
set search_path = ''
as $$
  select private.require_active_account();

  update public.user_roles
  set role = 'landlord'
  where user_id = auth.uid()
    and role = 'user';
$$;

-- The same switch as the topic's unsubscribe link.
create function public.set_mail_preference(topic text, subscribed boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_active_account();
  if not exists (select from private.mail_topics where name = topic) then
    raise sqlstate 'PT404' using message = 'There are no such emails.';
  end if;

  perform public.set_mail_subscription(token, subscribed)
  from private.subscription_of(auth.uid(), set_mail_preference.topic);
end;
$$;

grant execute
on function
  public.profile_settings, public.update_profile, public.become_lister, public.set_mail_preference
to authenticated;
