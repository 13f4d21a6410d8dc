-- WCAG's relative luminance of "#rrggbb".
create function private.luminance(colour text)
returns double precision
language sql
immutable
return (
  select sum(weight * case when level <= 0.04045 then level / 12.92 else ((level + 0.055) / 1.055) ^ 2.4 end)
  from unnest('{0.2126,0.7152,0.0722}'::float8[]) with ordinality as channels (weight, place)
  cross join lateral (select get_byte(decode(substr(colour, 2), 'hex'), place::integer - 1) / 255.0::float8) as byte (level)
);

grant execute on function private.luminance to authenticated, service_role;

-- One row. A null is the site's own look.
create table public.site_settings (
  id boolean primary key default true check (id),
  logo_url text check (logo_url ~ '^/storage/v1/object/public/logos/site/[\w-]{1,100}\.png$'),
  -- 512 pixels square.
  icon_url text check (icon_url ~ '^/storage/v1/object/public/logos/site/[\w-]{1,100}\.png$'),
  -- It is text on the darkest of the light backgrounds, where it needs 4.5 to 1.
  colour text check (case when colour !~ '^#[0-9a-f]{6}$' then false else private.luminance(colour) <= 0.149 end),
  headline text check (char_length(headline) <= 80 and headline ~ '\S'),
  lists_by_invitation boolean not null default false
);

alter table public.site_settings enable row level security;

grant all on public.site_settings to service_role;
grant select on public.site_settings to anon, authenticated;
grant update (logo_url, icon_url, colour, headline, lists_by_invitation) on public.site_settings to authenticated;

select private.explain_suspension_on('public.site_settings');

create policy "Anyone reads the site's settings"
on public.site_settings for select to anon, authenticated
using (true);

create policy "Admins keep the site's settings"
on public.site_settings for update to authenticated
using ((select private.is_admin()));

select private.log_admin_writes('public.site_settings', noun => 'the site''s settings', name => 'null');

create function private.lists_by_invitation()
returns boolean
language sql
stable
return (select lists_by_invitation from public.site_settings);

-- The site server adds this to every page's configuration.
create function public.site_choices()
returns jsonb
language sql
stable
set search_path = ''
return (
  select jsonb_strip_nulls(jsonb_build_object(
    'logoUrl', logo_url, 'iconUrl', icon_url, 'colour', colour, 'headline', headline,
    'listsByInvitation', nullif(lists_by_invitation, false)
  ))
  from public.site_settings
);

grant execute on function public.site_choices to anon, authenticated, service_role;

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('logos', 'logos', true, 1048576, '{image/png}');

-- Outside any user's folder, so that the site keeps its logo when an admin leaves.
create policy "Admins keep the site's logos"
on storage.objects for all to authenticated
using (bucket_id = 'logos' and starts_with(name, 'site/') and (select private.is_admin()));
