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
      and (listing_id is null or (enquiry).property_id = listing_id)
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
            when box = 'support' then private.display_name(author_id)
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

create function private.refuse_suspended_reader()
returns void
language plpgsql
as $$
begin
  if not private.is_active() then
    raise sqlstate 'PT403' using message = 'This account is suspended.';
  end if;
end;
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
  perform private.refuse_suspended_reader();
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
to authenticated;
