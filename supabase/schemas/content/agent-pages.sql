-- The shape is AgentSummary.
create function private.agent_summary(agent public.agents)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'id', agent.id,
    'name', agent.name,
    'title', agent.title,
    'imageUrl', agent.image_url,
    'summary', agent.summary,
    'experience', agent.experience,
    'expertise', agent.expertise,
    'areas', agent.operating_areas,
    'rating', ratings.rating,
    'reviewCount', coalesce(ratings.review_count, 0),
    'sales', coalesce(counts.sold, 0),
    'listingCount', coalesce(counts.on_market, 0),
    'isVerified', exists (select from public.agent_verifications where agent_id = agent.id),
    'isSample', agent.is_sample
  )
  from (select) as always
  left join (select * from private.agent_ratings where agent_id = agent.id) as ratings on true
  left join (select * from private.agent_listing_counts where agent_id = agent.id) as counts on true;
$$;

-- Agents type their own tags, so "east legon" and "East Legon" are one.
create function private.has_tag(tags text[], wanted text)
returns boolean
language sql
stable
return coalesce(wanted, '') = ''
  or exists (select from unnest(tags) as tag where private.fold(tag) = private.fold(wanted));

-- Each tag once, in its commonest spelling.
create function private.distinct_tags(tags text[])
returns text[]
language sql
stable
return array(
  select mode() within group (order by tag collate "C")
  from unnest(tags) as tag
  where private.fold(tag) <> ''
  group by private.fold(tag)
  order by private.fold(tag)
);

-- The shape of `data` is Directory. The arguments are text, because they come from the address bar.
-- It gives `pages` pages of six, starting with `page`.
create function public.agents_page(
  search text default '',
  expertise text default '',
  location text default '',
  sort text default '',
  page integer default 1,
  pages text default ''
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with listed as materialized (
    select agents as agent, agents.*
    from public.agents
    where private.is_active_lister(user_id)
  ),
  found as (
    select *
    from listed
    where private.holds_words(name || ' ' || array_to_string(listed.expertise, ' '), left(search, 200))
      -- Punctuation alone is no word, and must not match everyone.
      and (search ~ '\S' and private.fold(search) = '') is not true
      and private.has_tag(listed.expertise, agents_page.expertise)
      and private.has_tag(operating_areas, location)
  ),
  shown as (
    select agent
    from found
    left join private.agent_ratings on sort = 'rating' and agent_id = id
    -- The id ends every order, so that no agent repeats or goes missing between pages.
    order by
      rating desc nulls last,
      review_count desc nulls last,
      case sort when 'experience' then experience end desc nulls last,
      case sort when 'name' then private.fold(name) end,
      created_at desc,
      id
    limit 6 * coalesce(substring(pages from '^[1-9][0-9]{0,2}$')::integer, 1)
    offset (greatest(page, 1) - 1) * 6::bigint
  )
  select jsonb_build_object(
    'found', true,
    'data', jsonb_build_object(
      'agents', array(select private.agent_summary(agent) from shown),
      'total', (select count(*) from found),
      'expertise', private.distinct_tags(array(select unnest(listed.expertise) from listed)),
      'locations', private.distinct_tags(array(select unnest(operating_areas) from listed))
    )
  );
$$;

-- The shape of `data` is Agent. One who is no longer a lister keeps the page that their listings
-- link to, without a way to reach them.
create function public.agent_page(agent text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select coalesce(
    (
      select jsonb_build_object(
        'found', true,
        'title', concat_ws(', ', name, title),
        'description', left(private.one_line(summary), 200),
        'image', image_url,
        'jsonLd', jsonb_strip_nulls(jsonb_build_object(
          '@context', 'https://schema.org',
          '@type', 'RealEstateAgent',
          'name', name,
          'description', summary,
          'areaServed', operating_areas,
          'knowsAbout', expertise
        )),
        'data', private.agent_summary(agents) || jsonb_build_object(
          'licenceNumber', licence_number,
          'consultationFee', consultation_fee,
          'isActive', is_active,
          'phone', phone,
          'whatsapp', whatsapp,
          'email', email
        )
      )
      from public.agents
      cross join private.is_active_lister(user_id) as is_active
      left join public.agent_contacts on agent_id = id and is_active
      where id = substring(agent from '^[1-9][0-9]{0,17}$')::bigint
        and (not private.is_suspended(user_id) or user_id = auth.uid() or private.is_admin())
    ),
    '{"found": false, "title": "Agent not found", "data": null}'
  );
$$;

grant execute
on function public.agents_page, public.agent_page
to anon, authenticated, service_role;

-- The agents of the directory. Page 0 has only the count.
create function public.agent_sitemap(page integer)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with listed as (select id from public.agents where private.is_active_lister(user_id))
  select jsonb_build_object(
    'pageCount', (select ceil(count(*) / 5000.0) from listed),
    'entries', array(
      select jsonb_build_object('parameters', jsonb_build_object('id', id::text))
      from listed
      where page > 0
      order by id
      limit 5000
      offset (greatest(page, 1) - 1) * 5000::bigint
    )
  );
$$;

grant execute on function public.agent_sitemap to anon, authenticated, service_role;
