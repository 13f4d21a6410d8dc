-- Different listers do write the same title for like homes, so a copy must share more than that.
create function private.copies_hidden_listing(listing public.properties)
returns boolean
language plpgsql
stable
as $$
declare
  wanted_title constant text := private.fold(listing.title);
  wanted private.likeness;
  others constant private.likeness[] := array(
    select likeness
    from private.flagged_likenesses
    join private.flagged_listings on id = listing_id
    where (likeness).title = wanted_title
      and is_hidden
      and owner_id is distinct from listing.owner_id
  );
begin
  if cardinality(others) = 0 then
    return false;
  end if;

  wanted := private.likeness_of(listing);
  return exists (
    select
    from unnest(others) as other
    where not private.have_different_facts(other, wanted)
      and (other.reference = wanted.reference or private.have_like_descriptions(other, wanted))
  );
end;
$$;

-- A hidden listing that comes back under another account waits for an admin, and is not hidden:
-- a scam is often a copy of an honest listing, and this may be the honest one.
create function private.hold_copied_listing()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if private.copies_hidden_listing(new)
    and (old.published_at is null or not private.copies_hidden_listing(old))
    and not private.is_trusted_lister(new.owner_id)
    and not private.is_hidden_listing(new.id)
  then
    perform private.put_on_hold(
      new,
      'held copy notices',
      'A listing of yours is like one that was hidden, so it waits for an admin’s approval'
    );
    perform private.notify_admins(
      'listings_copied',
      'Copies of another account’s hidden listings are waiting for approval',
      '/admin/approvals'
    );
  end if;
  return null;
end;
$$;

create trigger hold_copied_listing
after insert or update of
  reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms,
  area, plot_width, plot_length, place_id, location
on public.properties
for each row when (new.published_at is not null and not new.is_sample)
execute function private.hold_copied_listing();
