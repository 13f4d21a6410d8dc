-- For the site server, which is posted an unsubscribe link (RFC 8058) and knows no team's pages.
-- False for a link that is not one.
create function public.unsubscribe_by_link(link text)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  page constant text := split_part(link, '?token=', 1);
  token constant text := split_part(link, '?token=', 2);
begin
  if page = '/unsubscribe' and public.mail_subscription(token) is not null then
    perform public.set_mail_subscription(token::uuid, false);
  elsif page = '/newsletter' and public.newsletter_subscription(token) is not null then
    perform public.set_newsletter_subscription(token::uuid, false);
  else
    return false;
  end if;
  return true;
end;
$$;

grant execute on function public.unsubscribe_by_link to service_role;
