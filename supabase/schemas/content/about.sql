-- What admins write on the About page, and the footer's social links.
create table public.about_entries (
  id bigint generated always as identity primary key,
  kind text not null check (kind in ('story', 'figure', 'leader', 'testimonial', 'social')),
  -- A heading, a figure, or the name of a person or network.
  title text not null check (title ~ '\S' and char_length(title) <= 80),
  -- What the figure measures, or who the person is.
  caption text not null default '' check (char_length(caption) <= 120),
  body text not null default '' check (char_length(body) <= 2000),
  sort_order integer not null default 1 check (sort_order between 1 and 99),
  is_sample boolean not null default false,
  -- The body of a social link is its address.
  constraint about_entries_address_check check (kind <> 'social' or body ~ '^https://[^\s/]\S*$')
);

alter table public.about_entries enable row level security;

grant all on public.about_entries to service_role;
grant select on public.about_entries to anon, authenticated;
grant insert, update, delete on public.about_entries to authenticated;

select private.explain_suspension_on('public.about_entries');

create policy "Anyone reads the About page"
on public.about_entries for select to anon, authenticated
using (true);

create policy "Admins write the About page"
on public.about_entries for all to authenticated
using ((select private.is_admin()));

select private.log_admin_writes(
  'public.about_entries',
  noun => 'About entry',
  name => 'subject.title'
);

create function public.about_page()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'found', true,
    'data', jsonb_build_object(
      'counts', private.market_size() || jsonb_build_object(
        'verifiedAgents', (select count(*) from private.published_agents where is_verified)
      ),
      'entries', array(select to_jsonb(entry) from public.about_entries as entry order by sort_order, id)
    )
  );
$$;

grant execute on function public.about_page to anon, authenticated, service_role;
