-- An admin's own text for a page. Without a row, the page has the text that content ships.
create table public.site_pages (
  name text primary key check (name in ('terms', 'privacy', 'cookies', 'faq')),
  body text not null check (char_length(body) <= 60000 and body ~ '\S'),
  updated_at timestamptz not null default now()
);

alter table public.site_pages enable row level security;

grant all on public.site_pages to service_role;
grant select on public.site_pages to anon, authenticated;
grant insert (name, body), update (name, body), delete on public.site_pages to authenticated;

select private.explain_suspension_on('public.site_pages');

create policy "Anyone reads the site's pages"
on public.site_pages for select to anon, authenticated
using (true);

create policy "Admins write the site's pages"
on public.site_pages for all to authenticated
using ((select private.is_admin()));

select private.log_admin_writes('public.site_pages', noun => 'own text for the page', name => 'subject.name');

create function private.date_site_page()
returns trigger
language plpgsql
as $$
begin
  new.updated_at := now();
  return new;
end;
$$;

create trigger date_site_page
before insert or update on public.site_pages
for each row execute function private.date_site_page();

-- The shape of `data` is OwnText, or null.
create function private.site_page(page_name text)
returns jsonb
language sql
stable
return jsonb_build_object('found', true, 'data', (
  select jsonb_build_object('body', body, 'date', updated_at::date) from public.site_pages where name = page_name
));

grant execute on function private.site_page to anon, authenticated, service_role;

create function public.terms_page() returns jsonb language sql stable return private.site_page('terms');
create function public.privacy_page() returns jsonb language sql stable return private.site_page('privacy');
create function public.cookies_page() returns jsonb language sql stable return private.site_page('cookies');
create function public.faq_page() returns jsonb language sql stable return private.site_page('faq');

grant execute
on function public.terms_page, public.privacy_page, public.cookies_page, public.faq_page
to anon, authenticated, service_role;
