-- Published for other teams: the sales that are on the market at a stated price, in pesewas.
create view private.listings_for_sale as
select listing.id, listing.owner_id, listing.title, listing.price
from private.search_entries as entry
join public.properties as listing on listing.id = entry.property_id
where listing.listing_type = 'For Sale'
  and listing.price > 0;
