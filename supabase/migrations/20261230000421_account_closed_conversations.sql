alter table public.enquiries
add column has_sender_left boolean not null default false,
drop constraint enquiries_sender_id_fkey,
add foreign key (sender_id) references auth.users on delete set null;

create function private.has_lost_a_side(enquiry public.enquiries)
returns boolean
language sql
immutable
return enquiry.has_sender_left or (enquiry.type = 'user_to_agent' and enquiry.recipient_id is null);

-- The caller's conversations, each in one box. What they sent is never also theirs to answer.
create or replace view private.own_conversations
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

-- Nobody writes to a closed account, and only support to a suspended one.
create or replace function private.is_closed(enquiry public.enquiries)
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
create or replace function private.conversation_summary(own private.own_conversations)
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

drop function private.erase_visitors_enquiries cascade;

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

update public.enquiries
set recipient_name = null
where type = 'user_to_agent'
  and recipient_id is null;

update private.personal_data
set
  label = null,
  kept = case link_column
    when 'sender_id'
      then 'People you wrote to keep their own replies. Your name, address and messages are removed.'
    else 'People who wrote to you keep that conversation, without your name.'
  end
where source = 'public.enquiries'::regclass;
