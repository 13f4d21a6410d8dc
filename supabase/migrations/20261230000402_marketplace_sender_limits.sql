-- Visitors have their own allowances, so a flood of theirs does not even slow a member.
create or replace function private.limit_reports(accused uuid)
returns void
language plpgsql
as $$
begin
  if auth.uid() is null then
    perform private.limit_shared_rate('reports by visitors', '', 60, '1 hour');
    perform private.limit_shared_rate('reports by visitors about user', accused::text, 20, '1 day');
  else
    perform private.limit_rate('reports by user', auth.uid()::text, 10, '1 hour');
    perform private.limit_shared_rate('reports by members about user', accused::text, 30, '1 day');
  end if;
end;
$$;

-- Counted only for a request that is stored, because a refusal undoes the count.
create or replace function private.limit_bookings(booking public.bookings)
returns void
language plpgsql
as $$
declare
  most_pending constant integer := 5;
  upcoming constant public.bookings[] := array(
    select bookings
    from public.bookings
    where tenant_id = booking.tenant_id
      and private.is_upcoming(bookings)
  );
begin
  if (select count(*) from unnest(upcoming) where status = 'Pending') >= most_pending then
    raise sqlstate 'PT409' using message = format(
      'You have %s requests waiting for an answer. Cancel one, or wait for a reply.',
      most_pending
    );
  end if;

  if exists (
    select
    from unnest(upcoming)
    where tstzrange(start_date, end_date) && tstzrange(booking.start_date, booking.end_date)
  ) then
    raise sqlstate 'PT409' using message = 'You have another appointment at that time.';
  end if;

  perform private.limit_rate('bookings by', booking.tenant_id::text, 15, '1 day');
  perform private.limit_shared_rate('bookings with', booking.host_id::text, 40, '1 hour');
end;
$$;

-- Adds the caller's review or changes it. Sending the same one again changes and counts nothing.
create or replace function public.save_review(listing_id bigint, rating integer, review_text text)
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
    perform private.limit_shared_rate('reviews to lister', listing.owner_id::text, 50, '1 day');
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
