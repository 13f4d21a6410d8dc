create function private.has_lost_a_side(enquiry public.enquiries)
returns boolean
language sql
immutable
return enquiry.has_sender_left or (enquiry.type = 'user_to_agent' and enquiry.recipient_id is null);

-- The caller's conversations, each in one box. What they sent is never also theirs to answer.
-- An agency's owner can open those of their agents, which are not listed with their own.
create view private.own_conversations
as
select
  boxed.id,
  box,
  enquiry,
  read_at,
  greatest(asked_at, answered_at) as last_message_at,
  coalesce(answered_at < asked_at, true) and not private.has_lost_a_side(enquiry) as is_awaiting_reply,
  coalesce(
    case when box = 'sent' then answered_at else asked_at end > coalesce(read_at, '-infinity'),
    false
  ) as is_new,
  box <> 'received' or (enquiry).recipient_id = (select auth.uid()) as is_listed
from (
  select id, asked_at, answered_at, enquiries as enquiry, 'sent' as box
  from public.enquiries
  where sender_id = (select auth.uid())
  union all
  select id, asked_at, answered_at, enquiries as enquiry, 'received' as box
  from public.enquiries
  where (recipient_id = (select auth.uid()) or agency_id = (select private.owned_agency()))
    and sender_id is distinct from (select auth.uid())
  union all
  select id, asked_at, answered_at, enquiries as enquiry, 'support' as box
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

-- Nobody writes to a closed account, and only support to a suspended one.
create function private.is_closed(enquiry public.enquiries)
returns boolean
language sql
stable
return private.has_lost_a_side(enquiry) or (
  enquiry.type = 'user_to_agent'
  and exists (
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
    'hasOtherLeft', private.has_lost_a_side(own.enquiry),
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

-- `box` is sent, received or support, or personal for the first two. Latest message first.
create function public.list_conversations(
  box text,
  page integer default 1,
  page_size integer default 10,
  listing_id bigint default null,
  only_awaiting_reply boolean default false
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with matches as (
    select id, last_message_at
    from private.own_conversations as own
    where (
        own.box = list_conversations.box
        or (list_conversations.box = 'personal' and own.box <> 'support')
      )
      and case when listing_id is null then is_listed else (enquiry).property_id = listing_id end
      and (is_awaiting_reply or not only_awaiting_reply)
  )
  select figures || jsonb_build_object(
    'items', to_jsonb(array(
      select private.conversation_summary(private.own_conversation(id))
      from (
        select *
        from matches
        order by last_message_at desc, id desc
        limit paging.size
        offset paging.skipped
      ) as shown
      order by last_message_at desc, id desc
    ))
  )
  from private.paging(
    (select count(*) from matches), page, least(greatest(page_size, 1), 50)
  ) as paging;
$$;

-- With its `latest` messages, oldest first. Null unless it is the caller's. The shape is Conversation.
create function public.read_conversation(conversation_id bigint, latest integer default 30)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.conversation_summary(own) || jsonb_build_object(
    'senderEmail', case when box <> 'sent' then (enquiry).email end,
    'senderPhone', case when box <> 'sent' then (enquiry).phone end,
    'isFromVisitor', (enquiry).sender_id is null,
    'state', case
      when not private.is_active() then 'suspended'
      when private.is_closed(enquiry) then 'closed'
      else 'open'
    end,
    'messageCount', (select count(*) from private.messages_of(enquiry)),
    'messages', (
      select jsonb_agg(
        jsonb_build_object(
          'replyId', reply_id,
          'author', case
            when author_id = auth.uid() then 'You'
            when not is_answer then (enquiry).name
            when box <> 'sent' then private.display_name(author_id)
            else private.answerer_name(enquiry)
          end,
          'isOwnSide', is_own_side,
          'isNew', not is_own_side and sent_at > coalesce(read_at, '-infinity'),
          'text', words,
          'sentAt', sent_at
        )
        order by sent_at
      )
      from (
        select *, is_answer <> (box = 'sent') as is_own_side
        from private.messages_of(enquiry)
        order by sent_at desc
        limit greatest(latest, 1)
      ) as shown
    )
  )
  from private.own_conversations as own
  where id = conversation_id;
$$;

-- Only as far as the last reply that was on the screen, so that one which crossed it stays new.
create function public.mark_conversation_read(
  conversation_id bigint,
  last_reply_id bigint default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  enquiry public.enquiries;
begin
  perform private.refuse_suspended_user();
  enquiry := (private.own_conversation(conversation_id)).enquiry;

  insert into public.enquiry_reads as reads (enquiry_id, user_id, read_at)
  select conversation_id, auth.uid(), max(sent_at)
  from private.messages_of(enquiry)
  where reply_id is null
    or reply_id <= last_reply_id
  on conflict (enquiry_id, user_id) do update
  set read_at = excluded.read_at
  where reads.read_at < excluded.read_at;

  update public.notifications
  set read_at = now()
  where user_id = auth.uid()
    and read_at is null
    and metadata @> jsonb_build_object('enquiry_id', conversation_id)
    and not (private.own_conversation(conversation_id)).is_new;
end;
$$;

grant execute
on function public.list_conversations, public.read_conversation, public.mark_conversation_read
to authenticated, service_role;

create function public.unread_messages()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'sent', count(*) filter (where box = 'sent'),
    'received', count(*) filter (where box = 'received'),
    'announcements', (select count(*) from private.own_announcements where is_new)
  )
  from private.own_conversations
  where box <> 'support'
    and is_listed
    and is_new;
$$;

grant execute on function public.unread_messages to authenticated, service_role;

-- A conversation goes with its sender's account, or with the samples. Its notifications name the
-- sender and would lead nowhere, so they go too.
create function private.drop_conversation_notices()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from public.notifications
  where metadata -> 'enquiry_id' in (select to_jsonb(id) from removed);
  return null;
end;
$$;

create trigger drop_conversation_notices
after delete on public.enquiries
referencing old table as removed
for each statement execute function private.drop_conversation_notices();

create function private.leave_conversations()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  -- Nobody could read these again.
  delete from public.enquiries
  where type = 'user_to_agent'
    and (sender_id = old.id or recipient_id = old.id)
    and coalesce(sender_id, old.id) = coalesce(recipient_id, old.id);

  delete from public.enquiry_replies
  where author_id = old.id
    and enquiry_id in (select id from public.enquiries where sender_id = old.id);

  update public.notifications
  set message = 'Message from someone who has closed their account'
  where user_id <> old.id
    and metadata -> 'enquiry_id' in (
      select to_jsonb(id)
      from public.enquiries
      where sender_id = old.id
        or recipient_id = old.id
    );

  update public.enquiries
  set
    has_sender_left = true,
    fingerprint = gen_random_uuid(),
    name = 'Closed account',
    email = '',
    phone = null,
    subject = coalesce('Inquiry about ' || property_title, 'Inquiry'),
    message = 'Their messages were removed when they closed their account.'
  where sender_id = old.id;

  update public.enquiries
  set recipient_name = null
  where recipient_id = old.id;
  return old;
end;
$$;

create trigger leave_conversations
before delete on auth.users
for each row execute function private.leave_conversations();
