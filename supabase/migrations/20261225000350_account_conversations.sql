-- The caller's conversations, each in one box. What they sent is never also theirs to answer.
create view private.own_conversations
as
select
  boxed.id,
  box,
  enquiry,
  read_at,
  greatest(asked_at, answered_at) as last_message_at,
  coalesce(answered_at < asked_at, true) as is_awaiting_reply,
  coalesce(
    case when box = 'sent' then answered_at else asked_at end > coalesce(read_at, '-infinity'),
    false
  ) as is_new
from (
  select id, asked_at, answered_at, enquiries as enquiry, 'sent' as box
  from public.enquiries
  where sender_id = (select auth.uid())
  union all
  select id, asked_at, answered_at, enquiries, 'received'
  from public.enquiries
  where recipient_id = (select auth.uid())
    and sender_id is distinct from recipient_id
  union all
  select id, asked_at, answered_at, enquiries, 'support'
  from public.enquiries
  where type = 'user_to_admin'
    and (select private.is_admin())
    and sender_id is distinct from (select auth.uid())
) as boxed
left join public.enquiry_reads
  on enquiry_id = boxed.id
  and user_id = (select auth.uid());

-- Somebody else's conversation is refused exactly as one that does not exist.
create function private.own_conversation(conversation_id bigint)
returns private.own_conversations
language plpgsql
stable
as $$
declare
  own private.own_conversations;
begin
  select *
  into own
  from private.own_conversations
  where id = conversation_id;

  if not found then
    raise sqlstate 'PT404' using message = 'Conversation not found';
  end if;
  return own;
end;
$$;

-- The enquiry, which has no `reply_id`, and its replies. The setting stops it from being inlined,
-- which PostgreSQL 17.5 cannot always plan when the argument is a joined row.
create function private.messages_of(enquiry public.enquiries)
returns table (reply_id bigint, author_id uuid, is_answer boolean, words text, sent_at timestamptz)
language sql
stable
rows 5
set search_path = ''
as $$
  select null::bigint, enquiry.sender_id, false, enquiry.message, enquiry.created_at
  union all
  select id, author_id, not coalesce(author_id = enquiry.sender_id, false), message, created_at
  from public.enquiry_replies
  where enquiry_id = enquiry.id;
$$;

create function private.answerer_name(enquiry public.enquiries)
returns text
language sql
immutable
return case
  when enquiry.type = 'user_to_admin' then 'Support'
  else coalesce(private.one_line(enquiry.recipient_name), 'The lister')
end;

-- Nobody writes to a closed or suspended account, except that support may.
create function private.is_closed(enquiry public.enquiries)
returns boolean
language sql
stable
return enquiry.type = 'user_to_agent' and (
  enquiry.recipient_id is null
  or exists (
    select
    from public.user_roles
    where user_id in (enquiry.sender_id, enquiry.recipient_id)
      and suspended_at is not null
  )
);

-- The shape is ConversationSummary.
create function private.conversation_summary(own private.own_conversations)
returns jsonb
language sql
stable
as $$
  select jsonb_build_object(
    'id', own.id,
    'box', own.box,
    'subject', enquiry.subject,
    'otherName', case
      when own.box = 'sent' then private.answerer_name(own.enquiry)
      else enquiry.name
    end,
    'listing', case when enquiry.property_title is not null then jsonb_build_object(
      'id', enquiry.property_id,
      'title', enquiry.property_title,
      'location', enquiry.property_location
    ) end,
    'preview', left(private.one_line(latest.words), 160),
    'lastMessageAt', own.last_message_at,
    'isAwaitingReply', own.is_awaiting_reply,
    'isNew', own.is_new,
    'isSample', enquiry.is_sample
  )
  from (select (own.enquiry).*) as enquiry
  cross join (
    select words
    from private.messages_of(own.enquiry)
    order by sent_at desc
    limit 1
  ) as latest;
$$;
