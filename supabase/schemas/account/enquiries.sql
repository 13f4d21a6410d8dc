-- The first message of a conversation. One for support has no recipient: it is for every admin.
create table public.enquiries (
  id bigint generated always as identity primary key,
  -- Of the sender's idempotency key and what they wrote.
  fingerprint text not null unique,
  type text not null check (type in ('user_to_agent', 'user_to_admin')),
  sender_id uuid references auth.users on delete set null,
  recipient_id uuid references auth.users on delete set null,
  -- As it was published. The sender never learns the name on the recipient's account.
  recipient_name text,
  name text not null,
  email text not null,
  subject text not null,
  message text not null,
  agent_id bigint references public.agents on delete set null,
  property_id bigint references public.properties on delete set null,
  -- The listing as it was when the enquiry was sent.
  property_title text,
  property_location text,
  property_price bigint,
  -- The page that it was sent from, where a sender without an account can write again.
  form_link text check (form_link ~ '^/\S*$'),
  -- The latest message of each side.
  asked_at timestamptz not null default now(),
  answered_at timestamptz,
  is_sample boolean not null default false,
  created_at timestamptz not null default now(),
  has_sender_left boolean not null default false,
  phone text check (phone ~ '^\+[1-9][0-9]{7,14}$'),
  -- Its owner reads and answers the enquiry too.
  agency_id bigint references private.agencies on delete set null
);

create index on public.enquiries (sender_id);
create index on public.enquiries (recipient_id);
create index on public.enquiries (property_id);
create index on public.enquiries (agent_id);
create index on public.enquiries (agency_id) where agency_id is not null;
create index on public.enquiries (id) where type = 'user_to_admin';

create table public.enquiry_replies (
  id bigint generated always as identity primary key,
  fingerprint text unique,
  enquiry_id bigint not null references public.enquiries on delete cascade,
  author_id uuid references auth.users on delete set null,
  message text not null check (char_length(message) <= 5000 and message ~ '\S'),
  created_at timestamptz not null default now()
);

create index on public.enquiry_replies (enquiry_id, created_at);
create index on public.enquiry_replies (author_id);

-- Whatever the other side wrote after `read_at` is new to that user. Realtime tells every
-- subscriber the key of a deleted row, so the key says nothing.
create table public.enquiry_reads (
  id bigint generated always as identity primary key,
  enquiry_id bigint not null references public.enquiries on delete cascade,
  user_id uuid not null references auth.users on delete cascade,
  read_at timestamptz not null default now(),
  unique (enquiry_id, user_id)
);

create index on public.enquiry_reads (user_id);

alter table public.enquiries enable row level security;
alter table public.enquiry_replies enable row level security;
alter table public.enquiry_reads enable row level security;

grant all on public.enquiries, public.enquiry_replies, public.enquiry_reads to service_role;
grant select on public.enquiries, public.enquiry_replies, public.enquiry_reads to authenticated;

create policy "The two sides read an enquiry"
on public.enquiries for select to authenticated
using (
  sender_id = (select auth.uid())
  or recipient_id = (select auth.uid())
  or agency_id = (select private.owned_agency())
  or (type = 'user_to_admin' and (select private.is_admin()))
);

create policy "Whoever reads an enquiry reads its replies"
on public.enquiry_replies for select to authenticated
using (exists (select from public.enquiries where enquiries.id = enquiry_id));

create policy "Users know what they have read"
on public.enquiry_reads for select to authenticated
using (user_id = (select auth.uid()));

alter publication supabase_realtime
add table public.enquiries, public.enquiry_replies, public.enquiry_reads;

select private.refuse_ended_logins('public.enquiries');
select private.refuse_ended_logins('public.enquiry_replies');
select private.refuse_ended_logins('public.enquiry_reads');

create function private.enquiry_as_text(enquiry public.enquiries)
returns text
language sql
stable
return concat_ws(
  E'\n',
  'Property: ' || private.one_line(enquiry.property_title),
  'Location: ' || private.one_line(enquiry.property_location),
  'Phone: ' || enquiry.phone,
  'Subject: ' || enquiry.subject,
  '',
  private.quoted_for_mail(enquiry.message)
);

create function private.conversation_link(enquiry_id bigint, as_support boolean default false)
returns text
language sql
immutable
return case when as_support then '/admin/support' else '/dashboard/messages' end
  || '?conversation=' || enquiry_id;

-- Whoever is to answer: the recipient, or for support every admin.
create function private.enquiry_recipients(enquiry public.enquiries)
returns setof uuid
language sql
stable
as $$
  select user_id
  from public.user_roles
  where (user_id = enquiry.recipient_id or (enquiry.type = 'user_to_admin' and role = 'admin'))
    and suspended_at is null
    and user_id is distinct from enquiry.sender_id;
$$;

create function private.tell_of_message(
  enquiry public.enquiries,
  reader uuid,
  headline text,
  body text,
  kind text default 'new_message',
  sms text default null
)
returns void
language plpgsql
as $$
declare
  is_for_support constant boolean := enquiry.type = 'user_to_admin';
  link constant text := private.conversation_link(
    enquiry.id, is_for_support and reader is distinct from enquiry.sender_id
  );
  about constant jsonb := jsonb_build_object(
    'contact_type', case when is_for_support then 'general' else 'agent' end,
    'enquiry_id', enquiry.id
  );
begin
  -- A run of messages is one thing to look at, so the latest takes the place of the others.
  delete from public.notifications
  where user_id = reader
    and read_at is null
    and metadata = about;

  perform private.raise_notice(
    reader, kind, headline, link,
    body || E'\n\nAnswer on the site, because a reply to this email does not reach them:',
    about => about,
    sms => sms
  );
end;
$$;

create function private.tell_enquiry_recipients(enquiry public.enquiries)
returns void
language sql
as $$
  select private.tell_of_message(
    enquiry,
    recipient,
    format('New message from %s: %s', enquiry.name, enquiry.subject),
    format(E'You have a message from %s.\n\n%s', enquiry.name, private.enquiry_as_text(enquiry)),
    -- A stranger's words must not arrive under the site's name.
    sms => case when enquiry.recipient_id is not null then concat('New enquiry', ' about ' || enquiry.property_title) end
  )
  from private.enquiry_recipients(enquiry) as recipient;
$$;

-- The typed address may be a stranger's, so only an account's own address gets a copy.
create function private.acknowledge_enquiry(enquiry public.enquiries)
returns void
language plpgsql
as $$
declare
  promise constant text := 'Replies typically come within 24 hours.';
begin
  if enquiry.sender_id is null then
    perform private.send_fixed_mail(
      enquiry.email,
      'Your message has been sent',
      'A message was sent on our site with this address for the reply. ' || promise
        || E'\n\nIf it was not you, there is nothing to do.'
    );
  else
    perform private.raise_notice(
      enquiry.sender_id,
      'message_sent',
      'Your message has been sent: ' || enquiry.subject,
      private.conversation_link(enquiry.id),
      'Here is a copy of your message. ' || promise || E'\n\n' || private.enquiry_as_text(enquiry)
    );
  end if;
end;
$$;

-- The first thing wrong with what was typed, in the contact form's words, or null.
create function private.enquiry_fault(enquiry public.enquiries, shortest integer)
returns text
language sql
immutable
return case
  when coalesce(enquiry.name, '') = '' then 'Name is required'
  when char_length(enquiry.name) > 120 then 'Name must be at most 120 characters'
  when coalesce(enquiry.email, '') = '' then 'Email is required'
  when char_length(enquiry.email) > 254
    or enquiry.email !~ '^[a-z0-9.!#$%&''*+/=?^_`{|}~-]+@([a-z0-9-]+\.)+[a-z][a-z0-9-]+$'
    then 'Invalid email format'
  when enquiry.phone !~ '^\+[1-9][0-9]{7,14}$' then 'Invalid phone format'
  when coalesce(enquiry.subject, '') = '' then 'Subject is required'
  when char_length(enquiry.subject) > 200 then 'Subject must be at most 200 characters'
  when coalesce(enquiry.message, '') = '' then 'Message is required'
  when char_length(enquiry.message) < shortest
    then format('Message must be at least %s characters', shortest)
  when char_length(enquiry.message) > 5000 then 'Message must be at most 5,000 characters'
end;

-- A mobile network puts many visitors behind one address, so one who keeps to their own e-mail
-- address is stopped well before their neighbours are.
create function private.limit_enquiries(enquiry public.enquiries)
returns void
language plpgsql
as $$
declare
  recipient constant text := coalesce(enquiry.recipient_id::text, 'support');
begin
  if enquiry.sender_id is null then
    perform private.limit_rate(
      'enquiries from visitor', private.sender_key() || private.mailbox_key(enquiry.email), 20, '1 hour'
    );
    perform private.limit_shared_rate('enquiries from visitors', 'all', 300, '1 hour');
    perform private.limit_shared_rate('enquiries from visitors to', recipient, 100, '1 hour');
  else
    perform private.limit_rate('enquiries from member', enquiry.sender_id::text, 20, '1 hour');
    perform private.limit_shared_rate('enquiries from members to', recipient, 100, '1 hour');
  end if;
end;
$$;

-- What was typed, where, what it is about and whom it is for.
create type private.new_enquiry as (
  name text,
  email text,
  subject text,
  message text,
  form_link text,
  recipient_id uuid,
  recipient_name text,
  agent_id bigint,
  property_id bigint,
  property_title text,
  property_location text,
  property_price bigint,
  phone text,
  agency_id bigint
);

-- Without a recipient who can answer, it goes to support. Gives the enquiry's id.
create function private.open_enquiry(
  given private.new_enquiry,
  request_key uuid,
  shortest_message integer default 10
)
returns bigint
language plpgsql
as $$
declare
  enquiry public.enquiries := jsonb_populate_record(null::public.enquiries, to_jsonb(given));
  fault text;
begin
  perform private.refuse_suspended_user();
  enquiry.sender_id := auth.uid();
  enquiry.name := private.one_line(enquiry.name);
  enquiry.email := lower(trim(enquiry.email));
  enquiry.subject := private.one_line(enquiry.subject);
  enquiry.message := regexp_replace(enquiry.message, '^\s+|\s+$', '', 'g');
  fault := private.enquiry_fault(enquiry, shortest_message);
  if fault is not null then
    raise check_violation using message = fault;
  end if;

  -- The words count too: a message that was edited before a retry must not be dropped as a repeat.
  enquiry.fingerprint := md5(row(
    request_key, enquiry.form_link, enquiry.name, enquiry.email, enquiry.subject, enquiry.message
  )::text || coalesce(enquiry.phone, ''));
  perform pg_advisory_xact_lock(hashtextextended(enquiry.fingerprint, 0));
  enquiry.id := (select id from public.enquiries where fingerprint = enquiry.fingerprint);
  if enquiry.id is not null then
    return enquiry.id;
  end if;

  enquiry.recipient_id := (
    select user_id
    from public.user_roles
    where user_id = enquiry.recipient_id
      and suspended_at is null
  );
  perform private.limit_enquiries(enquiry);

  insert into public.enquiries (
    fingerprint, type, sender_id, recipient_id, name, email, subject, message, agent_id,
    property_id, property_title, property_location, property_price, recipient_name, form_link,
    phone, agency_id
  )
  values (
    enquiry.fingerprint,
    case when enquiry.recipient_id is null then 'user_to_admin' else 'user_to_agent' end,
    enquiry.sender_id, enquiry.recipient_id, enquiry.name, enquiry.email, enquiry.subject,
    enquiry.message, enquiry.agent_id, enquiry.property_id, enquiry.property_title,
    enquiry.property_location, enquiry.property_price, enquiry.recipient_name, enquiry.form_link,
    enquiry.phone, case when enquiry.recipient_id is not null then enquiry.agency_id end
  )
  returning * into enquiry;

  if enquiry.sender_id is not null then
    insert into public.enquiry_reads (enquiry_id, user_id)
    values (enquiry.id, enquiry.sender_id);
  end if;

  perform private.tell_enquiry_recipients(enquiry);
  perform private.acknowledge_enquiry(enquiry);
  return enquiry.id;
end;
$$;

create function private.count_enquiries(listing_id bigint)
returns bigint
language sql
stable
return (select count(*) from public.enquiries where property_id = listing_id and type = 'user_to_agent');

select private.declare_personal_data(
  'public.enquiries', 'sender_id',
  leave_out => '{fingerprint}',
  kept => 'People you wrote to keep their own replies. Your name, address and messages are removed.'
);

select private.declare_personal_data(
  'public.enquiries', 'recipient_id',
  kept => 'People who wrote to you keep that conversation, without your name.'
);

select private.declare_personal_data(
  'public.enquiry_replies', 'enquiry_id',
  leave_out => '{fingerprint}'
);

select private.declare_personal_data(
  'public.enquiry_replies', 'author_id',
  withheld => 'Exported with their conversation, unless that is support''s',
  kept => 'Your replies stay in conversations that other people started.'
);

select private.declare_personal_data('public.enquiry_reads', 'user_id');

insert into private.notice_kinds (name, channels, topic)
values ('message_sent', '{mail}', null);
