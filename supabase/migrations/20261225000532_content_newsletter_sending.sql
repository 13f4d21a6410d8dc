create function public.newsletter_audience()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();
  select jsonb_build_object('readers', count(*)) from private.newsletter_readers;
$$;

create function public.send_newsletter(subject text, body text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  headline constant text := private.one_line(coalesce(subject, ''));
begin
  perform private.require_admin();
  if char_length(headline) not between 1 and 200 then
    raise sqlstate 'PT400' using message = 'Write a subject of up to 200 characters.';
  end if;
  if coalesce(body, '') !~ '\S' or char_length(body) > 10000 then
    raise sqlstate 'PT400' using message = 'Write a message of up to 10,000 characters.';
  end if;
  -- A retry after a lost answer must not mail everyone again.
  if not private.try_rate('newsletter issues', md5(headline || body), 1, '1 day') then
    raise sqlstate 'PT409' using message = 'This newsletter has already been sent.';
  end if;

  -- A member who only ticked the box has no token yet.
  insert into private.newsletter_addresses (address)
  select address from private.newsletter_readers
  on conflict (address) do nothing;

  insert into private.outbox (recipient_id, address, subject, body, topic, unsubscribe_link)
  select user_id, address, headline, send_newsletter.body, 'newsletter', '/newsletter?token=' || token
  from private.newsletter_readers
  join private.newsletter_addresses using (address);

  perform private.log_admin_action(format('Sent the newsletter “%s”', headline));
end;
$$;

grant execute on function public.newsletter_audience, public.send_newsletter to authenticated;
