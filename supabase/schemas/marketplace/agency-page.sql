-- The shape of `data` is Agency. An agent without a profile is only named, and never by their address.
create function public.agency_page(agency text, page text default '')
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  profile private.agency_profiles;
  ids bigint[];
  details jsonb;
begin
  select * into profile
  from private.agency_profiles
  where id = substring(agency from '^[1-9][0-9]{0,17}$')::bigint
    and is_public;

  if not found then
    return '{"found": false, "title": "Agency not found", "data": null}';
  end if;

  ids := array(
    select id
    from public.properties
    join private.search_entries as entry on property_id = id
    where agency_id = profile.id
    order by entry.published_at desc, id desc
  );

  select figures || jsonb_build_object(
    'id', profile.id,
    'name', profile.name,
    'about', profile.about,
    'phone', profile.phone,
    'logoUrl', profile.logo_url,
    'agents', array(
      select private.bookable_agent(published_agents)
      from private.agency_agents
      join private.published_agents on published_agents.id = private.agent_id_of(user_id)
      where agency_id = profile.id
      order by joined_at, user_id
    ),
    'otherAgents', array(
      select name
      from private.agency_agents
      where agency_id = profile.id
        and private.agent_id_of(user_id) is null
        and not private.is_suspended(user_id)
        and name not like '%@%'
      order by joined_at, user_id
    ),
    'listings', private.listing_cards(ids[skipped + 1:skipped + size])
  )
  into details
  from private.paging(cardinality(ids), substring(page from '^[1-9][0-9]{0,5}$')::integer, 12);

  return jsonb_build_object(
    'found', true,
    'title', profile.name,
    'description', coalesce(left(private.one_line(profile.about), 200), 'The agents and listings of ' || profile.name),
    'image', profile.logo_url,
    'jsonLd', jsonb_strip_nulls(jsonb_build_object(
      '@context', 'https://schema.org', '@type', 'RealEstateAgent',
      'name', profile.name, 'description', profile.about, 'telephone', profile.phone
    )),
    'data', details
  );
end;
$$;

-- Those with something on the market. Page 0 has only the count.
create function public.agency_sitemap(page integer)
returns jsonb
language sql
stable
security definer
set search_path = ''
return jsonb_build_object('pageCount', 1, 'entries', array(
  select jsonb_build_object('parameters', jsonb_build_object('id', agency.id::text))
  from private.agency_profiles as agency
  where page = 1
    and is_public
    and exists (select from public.properties join private.search_entries on property_id = id where agency_id = agency.id)
  order by agency.id
  limit 50000
));

grant execute on function public.agency_page, public.agency_sitemap to anon, authenticated, service_role;
