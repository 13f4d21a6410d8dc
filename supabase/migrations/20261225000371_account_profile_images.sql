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
