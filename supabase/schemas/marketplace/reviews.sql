create table public.reviews (
  id bigint generated always as identity primary key,
  property_id bigint not null references public.properties on delete cascade,
  -- A sample review has no author.
  user_id uuid references auth.users on delete cascade,
  rating smallint not null check (rating between 1 and 5),
  review_text text not null check (char_length(review_text) <= 2000 and review_text ~ '\S'),
  is_hidden boolean not null default false,
  is_sample boolean not null generated always as (user_id is null) stored,
  created_at timestamptz not null default now(),
  edited_at timestamptz,
  unique (user_id, property_id)
);

create index on public.reviews (property_id, created_at desc, id desc);

alter table public.reviews enable row level security;

grant all on public.reviews to service_role;

-- Visitors read through listing_reviews, which gives a display name in place of the account.
grant select, update (is_hidden) on public.reviews to authenticated;

select private.explain_suspension_on('public.reviews');

create policy "Users read their own reviews, and admins every review"
on public.reviews for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));

create policy "Admins hide and restore reviews"
on public.reviews for update to authenticated
using ((select private.is_admin()));

-- Reviews of a withdrawn listing still count, so that withdrawing it does not improve a rating.
create view private.agent_ratings
with (security_invoker = true)
as
select
  properties.agent_id,
  round(avg(reviews.rating), 1) as rating,
  count(*)::integer as review_count
from public.reviews
join public.properties on properties.id = reviews.property_id
where properties.agent_id is not null
  and not reviews.is_hidden
group by properties.agent_id;

create function private.review_card(review public.reviews)
returns jsonb
language sql
stable
return jsonb_build_object(
  'id', review.id,
  'author', case
    when review.is_sample then 'Sample reviewer'
    else private.display_name(review.user_id)
  end,
  'rating', review.rating,
  'text', review.review_text,
  'createdAt', review.created_at,
  'isEdited', review.edited_at is not null,
  'isHidden', review.is_hidden,
  'isSample', review.is_sample
);

-- A listing that the caller may not see reads as one without reviews.
create function public.listing_reviews(listing_id bigint, page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with listing as (
    select id, owner_id, agency_id, private.is_public_listing(id, status) as is_public
    from public.properties
    where id = listing_id
      and (private.is_public_listing(id, status) or private.keeps(owner_id, agency_id) or private.is_admin())
  ),
  shown as not materialized (
    select reviews as review, id, rating, created_at
    from public.reviews
    where property_id = (select id from listing)
      and not is_hidden
  ),
  summary as (
    select count(*) as total, round(avg(rating), 1) as average
    from shown
  )
  select figures || jsonb_build_object(
    'average', average,
    'reviews', to_jsonb(array(
      select private.review_card(review)
      from shown
      order by created_at desc, id desc
      limit size offset skipped
    )),
    'own', (
      select private.review_card(reviews)
      from public.reviews
      where property_id = (select id from listing)
        and user_id = auth.uid()
    ),
    'isOwnListing', exists (select from listing where owner_id = auth.uid() or agency_id = private.agency_of(auth.uid())),
    'isPublic', exists (select from listing where is_public)
  )
  from summary
  cross join private.paging(total, page, 5);
$$;

grant execute on function public.listing_reviews to anon, authenticated, service_role;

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
  elsif listing.owner_id = auth.uid() or listing.agency_id = private.agency_of(auth.uid()) then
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
    perform private.raise_notice(
      listing.owner_id,
      'new_review',
      format('New %s-star review of %s', saved.rating, private.one_line(listing.title)),
      format('/properties/%s#reviews', listing.id),
      about => jsonb_build_object('property_id', listing.id, 'review_id', saved.id)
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

grant execute on function public.save_review, public.remove_review to authenticated, service_role;

select private.declare_personal_data('public.reviews', 'user_id', label => 'Reviews you wrote');
select private.declare_personal_data('private.removed_hidden_reviews', 'user_id');

insert into private.notice_kinds (name, channels, topic)
values ('new_review', '{inbox}', null);
