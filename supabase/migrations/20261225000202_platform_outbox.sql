-- Finished mail. `link` is a path, because only the server knows the site's address.
create table private.outbox (
  id bigint generated always as identity primary key,
  message_id uuid not null default gen_random_uuid(),
  recipient_id uuid references auth.users on delete cascade,
  address text not null,
  subject text not null,
  body text not null,
  link text check (link ~ '^/\S*$'),
  topic text,
  unsubscribe_link text,
  attempts integer not null default 0,
  due_at timestamptz not null default now(),
  sent_at timestamptz,
  abandoned_at timestamptz,
  last_error text,
  created_at timestamptz not null default now()
);

create index on private.outbox ((topic is not null), due_at, id)
where sent_at is null and abandoned_at is null;

create index on private.outbox (recipient_id);

alter table private.outbox enable row level security;

create function private.one_line(phrase text)
returns text
language sql
immutable
return trim(regexp_replace(phrase, '[\s[:cntrl:]\u0085\u2028\u2029]+', ' ', 'g'));

-- "GH₵1,234.50", as the pages write it: pesewas show only when there are some.
create function private.format_money(pesewas bigint)
returns text
language sql
immutable
return case when pesewas < 0 then '-' else '' end
  || 'GH₵'
  || regexp_replace((abs(pesewas) / 100)::text, '(\d)(?=(\d{3})+$)', '\1,', 'g')
  || case
    when pesewas % 100 = 0 then ''
    else '.' || lpad((abs(pesewas) % 100)::text, 2, '0')
  end;
