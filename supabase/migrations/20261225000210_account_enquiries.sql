-- The first message of a conversation. One for support has no recipient: it is for every admin.
create table public.enquiries (
  id bigint generated always as identity primary key,
  -- Of the sender's idempotency key and what they wrote.
  fingerprint text not null unique,
  type text not null check (type in ('user_to_agent', 'user_to_admin')),
  sender_id uuid references auth.users on delete cascade,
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
  created_at timestamptz not null default now()
);

create index on public.enquiries (sender_id);
create index on public.enquiries (recipient_id);
create index on public.enquiries (property_id);
create index on public.enquiries (agent_id);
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

grant select on public.enquiries, public.enquiry_replies, public.enquiry_reads to authenticated;

create policy "The two sides read an enquiry"
on public.enquiries for select to authenticated
using (
  (select auth.uid()) in (sender_id, recipient_id)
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
