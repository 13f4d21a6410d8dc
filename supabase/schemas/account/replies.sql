insert into private.mail_topics (name, label)
values ('message_replies', 'Replies in your conversations');

insert into private.notice_kinds (name, channels, topic)
values ('new_reply', '{inbox,mail}', 'message_replies');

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
    kind => 'new_reply'
  )
  from unnest(case
    when is_answer then array[enquiry.sender_id]
    else array(select private.enquiry_recipients(enquiry))
  end) as reader;
end;
$$;

-- This change is also what tells both sides' pages to look again.
create function private.record_reply()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.enquiries
  set
    asked_at = case when sender_id = new.author_id then new.created_at else asked_at end,
    answered_at = case when sender_id = new.author_id then answered_at else new.created_at end
  where id = new.enquiry_id;
  return null;
end;
$$;

create trigger record_reply
after insert on public.enquiry_replies
for each row execute function private.record_reply();

create function public.send_reply(request_key uuid, conversation_id bigint, message text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own private.own_conversations;
  words text;
  reply_fingerprint text;
begin
  perform private.refuse_suspended_user();
  perform private.own_conversation(conversation_id);
  words := private.checked_words(message, 'Message', 5000);

  -- Replies take turns, so that a repeat sees the first and their times are in their order.
  perform from public.enquiries where id = conversation_id for no key update;
  own := private.own_conversation(conversation_id);

  reply_fingerprint := md5(row(request_key, conversation_id, auth.uid(), words)::text);
  if exists (select from public.enquiry_replies where fingerprint = reply_fingerprint) then
    return;
  end if;

  if private.is_closed(own.enquiry) then
    raise sqlstate 'PT409' using message = 'This conversation is closed.';
  end if;
  perform private.limit_rate('replies from member', auth.uid()::text, 200, '1 hour');
  perform private.limit_rate(
    'replies in conversation', auth.uid() || ' ' || conversation_id, 60, '1 hour'
  );

  insert into public.enquiry_replies (fingerprint, enquiry_id, author_id, message, created_at)
  values (
    reply_fingerprint, conversation_id, auth.uid(), words,
    greatest(clock_timestamp(), own.last_message_at + interval '1 microsecond')
  );
  perform private.tell_of_reply(own.enquiry, own.box <> 'sent', words);
end;
$$;

-- Gives the id of the conversation that it opens.
create function public.message_admin(request_key uuid, message text, subject text default null)
returns bigint
language plpgsql
security definer
set search_path = ''
as $$
declare
  enquiry private.new_enquiry;
begin
  select coalesce(full_name, 'User'), email
  into enquiry.name, enquiry.email
  from auth.users
  join public.profiles using (id)
  where id = auth.uid();

  enquiry.subject := coalesce(nullif(private.one_line(subject), ''), 'Message to the admin');
  enquiry.message := private.checked_words(message, 'Message', 5000);
  return private.open_enquiry(enquiry, request_key, shortest_message => 1);
end;
$$;

grant execute on function public.send_reply, public.message_admin to authenticated, service_role;

-- The words stay in the conversation, so they go when its sender's account does.
select private.log_admin_writes(
  'public.enquiry_replies',
  noun => 'support message',
  name => $$'#' || subject.enquiry_id$$,
  verb => $$'Answered'$$,
  leave_out => '{fingerprint,enquiry_id,author_id,message}',
  only_when => $$exists (
    select
    from public.enquiries
    where id = subject.enquiry_id
      and type = 'user_to_admin'
      and sender_id is distinct from subject.author_id
  )$$
);
