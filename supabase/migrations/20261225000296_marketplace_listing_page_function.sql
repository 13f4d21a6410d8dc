-- The id is text, because it comes straight from the address bar.
create or replace function public.listing_page(listing_id text)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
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
    'leadImage', listing.image_url,
    'jsonLd', private.listing_json_ld(details),
    'data', details
  );
end;
$$;

grant execute on function public.listing_page to anon, authenticated;
