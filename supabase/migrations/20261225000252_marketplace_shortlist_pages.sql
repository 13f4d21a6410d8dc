-- Both lists whole, so that one request serves every card on every page.
create function public.shortlisted_ids()
returns jsonb
language sql
stable
return jsonb_build_object(
  'favorites', array(select property_id from public.favorites order by id),
  'saved_properties', array(select property_id from public.saved_properties order by id)
);

-- `list` is the name of either table. Of a listing that is no longer public it gives only the id.
create function public.shortlist_page(list text, page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with entries as (
    select id, property_id, null::bigint as saved_price, null::text as saved_period
    from public.favorites
    where list = 'favorites'
      and user_id = auth.uid()
    union all
    select id, property_id, saved_price, saved_period
    from public.saved_properties
    where list = 'saved_properties'
      and user_id = auth.uid()
  ),
  listed as (
    select entries.*, properties as listing, row_number() over (order by entries.id desc) as place
    from entries
    join public.properties on properties.id = entries.property_id
    where private.is_public_listing(properties.id, properties.status)
  )
  select figures || jsonb_build_object(
    'listings', array(
      select private.listing_card(listing) || jsonb_build_object(
        'formerPrice', case
          when private.is_cheaper((listing).price, (listing).price_period, saved_price, saved_period)
          then private.price_phrase(saved_price, saved_period)
        end
      )
      from listed
      where place between skipped + 1 and skipped + size
      order by place
    ),
    'unlistedIds', array(select property_id from entries except select property_id from listed)
  )
  from private.paging((select count(*) from listed), page, 12);
$$;

grant execute on function public.shortlisted_ids, public.shortlist_page to authenticated;
