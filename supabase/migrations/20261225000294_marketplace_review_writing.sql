-- Outlives a hidden review that its author removes, so that posting it again does not show it.
create table private.removed_hidden_reviews (
  user_id uuid references auth.users on delete cascade,
  property_id bigint references public.properties on delete cascade,
  primary key (user_id, property_id)
);

alter table private.removed_hidden_reviews enable row level security;

create function private.public_listing(listing_id bigint)
returns public.properties
language plpgsql
stable
as $$
declare
  listing public.properties;
begin
  select * into listing
  from public.properties
  where id = listing_id
    and private.is_public_listing(id, status);

  if not found then
    raise sqlstate 'PT404' using message = 'Property not found';
  end if;
  return listing;
end;
$$;

create function private.refuse_suspended_user()
returns void
language plpgsql
stable
as $$
begin
  if auth.uid() is not null and not private.is_active() then
    raise sqlstate 'PT403' using message = 'Your account is suspended.';
  end if;
end;
$$;

-- Adds the caller's review or changes it. Sending the same one again changes and counts nothing.
create function public.save_review(listing_id bigint, rating integer, review_text text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  listing constant public.properties := private.public_listing(listing_id);
  saved public.reviews;
begin
  perform private.refuse_suspended_user();

  if auth.uid() is null then
    raise sqlstate 'PT401' using message = 'You must be logged in to submit a review';
  elsif listing.owner_id = auth.uid() then
    raise sqlstate 'PT403' using message = 'You cannot review your own listing.';
  end if;

  with earlier as (
    delete from private.removed_hidden_reviews
    where user_id = auth.uid()
      and property_id = listing.id
    returning 1
  )
  insert into public.reviews as review (property_id, user_id, rating, review_text, is_hidden)
  values (listing.id, auth.uid(), rating, review_text, exists (select from earlier))
  on conflict (user_id, property_id) do update
  set rating = excluded.rating, review_text = excluded.review_text, edited_at = now()
  where (review.rating, review.review_text) <> (excluded.rating, excluded.review_text)
  returning * into saved;

  if not found then
    return;
  end if;

  perform private.limit_rate('reviews by user', auth.uid()::text, 10, '1 hour');

  if saved.edited_at is null and not saved.is_hidden then
    perform private.limit_rate('reviews to lister', listing.owner_id::text, 50, '1 day');
    perform private.notify(
      listing.owner_id,
      'new_review',
      format('New %s-star review of %s', saved.rating, private.one_line(listing.title)),
      format('/properties/%s#reviews', listing.id),
      jsonb_build_object('property_id', listing.id, 'review_id', saved.id)
    );
  end if;
end;
$$;

create function public.remove_review(listing_id bigint)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.refuse_suspended_user();

  with removed as (
    delete from public.reviews
    where property_id = listing_id
      and user_id = auth.uid()
    returning *
  )
  insert into private.removed_hidden_reviews (user_id, property_id)
  select user_id, property_id
  from removed
  where is_hidden;
$$;

grant execute on function public.save_review, public.remove_review to authenticated;
