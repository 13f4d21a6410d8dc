insert into private.mail_topics (name, label)
values ('message_replies', 'Replies in your conversations');

-- Nobody has confirmed this address, and a lister could have typed it themselves. So it gets none
-- of what the visitor wrote, and little of what the lister did.
create function private.mail_reply_to_visitor(enquiry public.enquiries, words text)
returns void
language plpgsql
as $$
begin
  perform private.limit_rate(
    'replies to one visitor', auth.uid() || private.mailbox_key(enquiry.email), 5, '1 day'
  );
  if enquiry.type = 'user_to_agent' then
    perform private.limit_rate('replies to visitors', auth.uid()::text, 100, '1 day');
  end if;

  insert into private.outbox (address, subject, body, link)
  values (
    enquiry.email,
    'A reply to your message',
    concat_ws(
      E'\n\n',
      'A message was sent on our site with this address for the reply. '
        || 'If it was not you, there is nothing to do.',
      concat_ws(
        E'\n',
        'Reply from: ' || private.answerer_name(enquiry),
        'Property: ' || private.one_line(enquiry.property_title)
      ),
      private.quoted_for_mail(words),
      'To write again, use the site, because a reply to this email does not reach them:'
    ),
    coalesce(enquiry.form_link, '/')
  );
end;
$$;

create function private.tell_of_reply(enquiry public.enquiries, is_answer boolean, words text)
returns void
language plpgsql
as $$
declare
  author constant text := case
    when is_answer then private.answerer_name(enquiry)
    else enquiry.name
  end;
begin
  if enquiry.sender_id is null then
    perform private.mail_reply_to_visitor(enquiry, words);
    return;
  end if;

  enquiry.message := words;
  perform private.tell_of_message(
    enquiry,
    reader,
    format('%s replied: %s', author, enquiry.subject),
    format(E'%s has replied.\n\n%s', author, private.enquiry_as_text(enquiry)),
    topic => 'message_replies'
  )
  from unnest(case
    when is_answer then array[enquiry.sender_id]
    else array(select private.enquiry_recipients(enquiry))
  end) as reader;
end;
$$;
