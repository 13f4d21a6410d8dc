-- Gives the words without the space around them, or refuses them as the form would.
create function private.checked_words(words text, label text, most integer)
returns text
language plpgsql
immutable
as $$
declare
  trimmed constant text := regexp_replace(coalesce(words, ''), '^\s+|\s+$', '', 'g');
begin
  if trimmed = '' then
    raise check_violation using message = label || ' cannot be empty';
  elsif char_length(trimmed) > most then
    raise check_violation
    using message = format('%s must be at most %s characters', label, to_char(most, 'FM9,999'));
  end if;
  return trimmed;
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
  perform private.refuse_suspended_sender();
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
  enquiry public.enquiries;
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

grant execute on function public.send_reply, public.message_admin to authenticated;
