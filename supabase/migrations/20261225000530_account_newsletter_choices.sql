-- Published for the newsletter. An unconfirmed account speaks for nobody's address.
create view private.newsletter_choices
with (security_invoker = true)
as
select users.id as user_id, lower(users.email) as address, details.newsletter as is_subscribed
from auth.users
join public.profile_details as details on details.user_id = users.id
where users.email_confirmed_at is not null;

create function private.set_newsletter_choice(of_address text, subscribed boolean)
returns void
language sql
as $$
  update public.profile_details
  set newsletter = subscribed
  where user_id in (select user_id from private.newsletter_choices where address = of_address);
$$;
