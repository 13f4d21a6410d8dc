-- Only functions write here, so a browser sets neither the status nor the fee. Money is in pesewas.
create table public.mortgage_applications (
  id bigint generated always as identity primary key,
  reference text not null generated always as ('MA-' || (100000 + id)::text) stored unique,
  user_id uuid not null references auth.users on delete cascade,
  status text not null default 'Submitted' check (
    status in ('Submitted', 'Under review', 'Approved', 'Declined', 'Withdrawn')
  ),
  property_value bigint not null check (property_value between 5000000 and 100000000000),
  down_payment bigint not null default 0 check (down_payment between 0 and property_value - 1),
  interest_rate double precision not null check (interest_rate between 0 and 100),
  loan_term integer not null check (loan_term between 5 and 25),
  -- Copied, so that the application still reads true when its lender is changed or removed.
  lender_name text,
  lender_is_sample boolean not null default false,
  -- The processing fee that the applicant owes, fixed when they apply. It can be 0.
  fee bigint not null check (fee >= 0),
  full_name text not null check (char_length(full_name) between 1 and 120),
  phone text not null check (phone ~ '^\+[1-9][0-9]{7,14}$'),
  employment text not null check (employment in ('Employed', 'Self-employed', 'Retired', 'Other')),
  monthly_income bigint not null check (monthly_income between 1 and 100000000000),
  monthly_debts bigint not null default 0 check (monthly_debts between 0 and 100000000000),
  notes text check (char_length(notes) <= 1000),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create index on public.mortgage_applications (user_id);

-- What has happened to an application since it was submitted.
create table public.mortgage_application_steps (
  id bigint generated always as identity primary key,
  application_id bigint not null references public.mortgage_applications on delete cascade,
  status text not null,
  note text,
  created_at timestamptz not null default now()
);

create index on public.mortgage_application_steps (application_id);

-- The form as it was typed, mistakes included. Admins read nothing until it is submitted.
create table public.mortgage_application_drafts (
  user_id uuid primary key default auth.uid() references auth.users on delete cascade,
  answers jsonb not null check (
    jsonb_typeof(answers) = 'object' and octet_length(answers::text) <= 16000
  )
);

alter table public.mortgage_applications enable row level security;
alter table public.mortgage_application_steps enable row level security;
alter table public.mortgage_application_drafts enable row level security;

grant select on public.mortgage_applications, public.mortgage_application_steps to authenticated;
grant select, insert, update, delete on public.mortgage_application_drafts to authenticated;

create policy "Applicants and admins read an application"
on public.mortgage_applications for select to authenticated
using (user_id = (select auth.uid()) or (select private.is_admin()));

create policy "Whoever reads an application reads its steps"
on public.mortgage_application_steps for select to authenticated
using (exists (select from public.mortgage_applications where id = application_id));

create policy "Users read their own draft"
on public.mortgage_application_drafts for select to authenticated
using (user_id = (select auth.uid()));

create policy "Users write their own draft"
on public.mortgage_application_drafts for all to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

alter publication supabase_realtime add table public.mortgage_applications;

select private.declare_personal_data(
  'public.mortgage_applications', 'user_id', label => 'Mortgage applications'
);
select private.declare_personal_data('public.mortgage_application_steps', 'application_id');
select private.declare_personal_data('public.mortgage_application_drafts', 'user_id');
