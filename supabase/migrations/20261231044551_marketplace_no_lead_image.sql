set local check_function_bodies = off;

CREATE OR REPLACE FUNCTION public.listing_page(listing_id text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  wanted_id constant bigint := substring(listing_id from '^[1-9][0-9]{0,17}$');
  listing public.properties;
  details jsonb;
begin
  select * into listing
  from public.properties
  where id = wanted_id
    and (private.is_public_listing(id, status) or owner_id = auth.uid() or private.is_admin());

  if not found then
    return jsonb_build_object(
      'found', false,
      'title', 'Property not found',
      'description', null,
      'image', null,
      'jsonLd', null,
      'data', null
    );
  end if;

  details := private.listing_card(listing)
    || private.listing_whereabouts(listing)
    || private.listing_media(listing)
    || private.listing_terms(listing)
    || private.listing_people(listing)
    || jsonb_build_object(
      'description', listing.description,
      'furnishing', listing.furnishing,
      'amenities', listing.amenities,
      'reference', listing.reference,
      'confirmedAt', listing.confirmed_at,
      'isPublic', private.is_public_listing(listing.id, listing.status),
      'moderation', private.moderation_of(listing.id),
      'priceHistory', private.price_history(listing),
      'neighbourhoodMedian', private.neighbourhood_median(listing),
      'exchangeRates', private.stated_exchange_rates(),
      'similar', private.listing_cards(private.similar_listing_ids(listing))
    );

  return jsonb_build_object(
    'found', true,
    'title', listing.title,
    'description', private.listing_preview_text(details),
    'image', private.preview_image(listing.id),
    'jsonLd', private.listing_json_ld(details),
    'data', details
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.search_page(filters jsonb DEFAULT '{}'::jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  page_size constant integer := 12;
  parsed constant private.search_filters := private.parse_search_filters(filters);
  total constant integer := private.count_matches(parsed);
  page_count constant integer := greatest(ceil(total::numeric / page_size), 1);
  page constant integer := least(parsed.page, page_count);
  ids constant bigint[] := private.page_of_ids(parsed, total, page_size, (page - 1) * page_size);
  cards constant jsonb := private.listing_cards(ids);
  title constant text := private.search_title(parsed);
begin
  return jsonb_build_object(
    'found', true,
    'title', title,
    'description', format(
      '%s: %s %s, with prices in cedis and the fees that each lister states.',
      title,
      to_char(total, 'FM999,999,990'),
      case total when 1 then 'listing' else 'listings' end
    ),
    'image', private.preview_image(ids[1]),
    'jsonLd', private.cards_json_ld(cards),
    'data', jsonb_build_object(
      'listings', private.with_distances(cards, parsed),
      'total', total,
      'page', page,
      'pageCount', page_count,
      'pageSize', page_size,
      'filters', private.describe_search_filters(parsed)
    ) || private.search_choices()
  );
end;
$function$;
