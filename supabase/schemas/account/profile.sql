insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('profile-images', 'profile-images', true, 1048576, '{image/webp,image/jpeg,image/png}');

create policy "Users list their own profile images"
on storage.objects for select to authenticated
using (bucket_id = 'profile-images' and private.is_own_folder(name));

create policy "Users keep their own folder of profile images"
on storage.objects for all to authenticated
using (
  bucket_id = 'profile-images' and private.is_own_folder(name) and (select private.is_active())
);

create function private.count_own_profile_images()
returns bigint
language sql
stable
security definer
set search_path = ''
return (
  select count(*)
  from private.files_in(auth.uid()::text)
  where bucket_id = 'profile-images'
);

grant execute on function private.count_own_profile_images to authenticated;

-- Anyone can register, so without this the bucket is free hosting.
create policy "A user adds no more than ten profile images"
on storage.objects as restrictive for insert to authenticated
with check (bucket_id <> 'profile-images' or private.count_own_profile_images() < 10);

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
    'hasPassword', users.encrypted_password <> private.no_password(),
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
  select private.refuse_suspended_user();

  update public.profiles
  set full_name = private.one_line(coalesce(update_profile.full_name, ''))
  where id = auth.uid();

  update public.profile_details
  set phone = nullif(update_profile.phone, '')
  where user_id = auth.uid();
$$;

create function public.become_lister()
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.refuse_suspended_user();
  if private.lists_by_invitation() and not private.is_lister() then
    raise sqlstate 'PT403' using message = 'Listing on this site is by invitation.';
  end if;

  update public.user_roles
  set role = 'landlord'
  where user_id = auth.uid()
    and role = 'user';
end;
$$;

-- The same switch as the topic's unsubscribe link.
create function public.set_mail_preference(topic text, subscribed boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.refuse_suspended_user();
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
to authenticated, service_role;
