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

-- Visitors read through listing_reviews, which gives a display name in place of the account.
grant select, update (is_hidden) on public.reviews to authenticated;

create policy "Users read their own reviews, and admins every review"
on public.reviews for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));

create policy "Admins hide and restore reviews"
on public.reviews for update to authenticated
using ((select private.is_admin()));

-- Other teams' functions read this, never the tables behind it. Reviews of a withdrawn listing
-- still count, so that withdrawing it does not mend a rating.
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
    select id, owner_id, private.is_public_listing(id, status) as is_public
    from public.properties
    where id = listing_id
      and (private.is_public_listing(id, status) or owner_id = auth.uid() or private.is_admin())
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
    'isOwnListing', exists (select from listing where owner_id = auth.uid()),
    'isPublic', exists (select from listing where is_public)
  )
  from summary
  cross join private.paging(total, page, 5);
$$;

grant execute on function public.listing_reviews to anon, authenticated;
