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

grant all on public.mortgage_applications, public.mortgage_application_steps to service_role;
grant select on public.mortgage_applications, public.mortgage_application_steps to authenticated;
grant all on public.mortgage_application_drafts to service_role;
grant select, insert, update, delete on public.mortgage_application_drafts to authenticated;

select private.explain_suspension_on('public.mortgage_application_drafts');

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

select private.refuse_ended_logins('public.mortgage_applications');

create function private.is_undecided(application_status text)
returns boolean
language sql
immutable
return application_status in ('Submitted', 'Under review');

-- At the lender's own percentage, or at the usual one when there is no lender.
create function private.processing_fee(loan bigint, lenders_percent numeric)
returns bigint
language sql
stable
return round(loan * coalesce(
  lenders_percent,
  (
    select percent
    from public.mortgage_fees
    where kind = 'processing'
      and loan > applies_above
    order by applies_above desc
    limit 1
  ),
  0
) / 100);

create function private.application_link(application bigint)
returns text
language sql
immutable
return '/mortgage-application?id=' || application::text;

create function private.announce_application(application public.mortgage_applications)
returns void
language sql
as $$
  select private.notify_admins(
    'applications_waiting', 'New mortgage applications are waiting', '/admin/mortgage-applications'
  );
  select private.raise_notice(
    application.user_id,
    'application_received',
    format('We have your mortgage application %s', application.reference),
    private.application_link(application.id),
    format(
      'You applied to borrow %s over %s years. We will write again when its status changes.',
      private.format_money(application.property_value - application.down_payment),
      application.loan_term
    )
  );
$$;

-- Gives the application's id, and the same one for the same answers while it is undecided. The
-- rate and `fee` are what the page showed: nobody is bound to others.
create function public.submit_mortgage_application(
  property_value bigint,
  down_payment bigint,
  interest_rate double precision,
  loan_term integer,
  fee bigint,
  full_name text,
  phone text,
  employment text,
  monthly_income bigint,
  monthly_debts bigint default 0,
  notes text default null,
  lender_id bigint default null
)
returns bigint
language plpgsql
security definer
set search_path = ''
as $$
declare
  most_undecided constant integer := 3;
  lender public.lenders;
  added public.mortgage_applications;
  earlier bigint;
begin
  perform private.refuse_suspended_user();
  perform pg_advisory_xact_lock(hashtext('mortgage applicant'), hashtext(auth.uid()::text));

  select * into lender from public.lenders where id = lender_id;
  if lender_id is not null and not found then
    raise sqlstate 'PT409' using message = 'That lender is no longer listed. Choose another.';
  elsif lender.rate::double precision <> interest_rate
    or private.processing_fee(property_value - down_payment, lender.processing_percent) <> fee then
    raise sqlstate 'PT409' using
      message = 'The rate or the fee has changed. Check the summary, then submit again.';
  end if;

  delete from public.mortgage_application_drafts where user_id = auth.uid();

  -- Stored before it is compared, so that both sides of the comparison are tidied and checked.
  insert into public.mortgage_applications (
    user_id, property_value, down_payment, interest_rate, loan_term, lender_name, lender_is_sample,
    fee, full_name, phone, employment, monthly_income, monthly_debts, notes
  )
  values (
    auth.uid(), property_value, down_payment, interest_rate, loan_term, lender.name,
    coalesce(lender.is_sample, false), fee, private.one_line(full_name), phone, employment,
    monthly_income, monthly_debts, nullif(trim(notes), '')
  )
  returning * into added;

  select id
  into earlier
  from public.mortgage_applications as other
  where user_id = added.user_id
    and id <> added.id
    and private.is_undecided(status)
    and to_jsonb(other) @> (to_jsonb(added) - '{id,reference,status,created_at,updated_at}'::text[]);

  if found then
    delete from public.mortgage_applications where id = added.id;
    return earlier;
  end if;

  if most_undecided < (
    select count(*)
    from public.mortgage_applications
    where user_id = added.user_id
      and private.is_undecided(status)
  ) then
    raise sqlstate 'PT409' using message = format(
      'You have %s applications waiting for a decision. Withdraw one, or wait for a reply.',
      most_undecided
    );
  end if;
  perform private.limit_rate('mortgage applications', added.user_id::text, 10, '1 day');

  perform private.announce_application(added);
  return added.id;
end;
$$;

grant execute on function public.submit_mortgage_application to authenticated, service_role;

create function private.record_step(application bigint, new_status text, note text default null)
returns void
language sql
as $$
  update public.mortgage_applications
  set status = new_status, updated_at = now()
  where id = application;

  insert into public.mortgage_application_steps (application_id, status, note)
  values (application, new_status, note);
$$;

create function public.withdraw_mortgage_application(application bigint)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  present text;
begin
  perform private.refuse_suspended_user();

  select status
  into present
  from public.mortgage_applications
  where id = application
    and user_id = auth.uid()
  for update;

  if not found then
    raise sqlstate 'PT404' using message = 'That application was not found.';
  elsif private.is_undecided(present) then
    perform private.record_step(application, 'Withdrawn');
  elsif present <> 'Withdrawn' then
    raise sqlstate 'PT409' using message = 'That application has already been decided.';
  end if;
end;
$$;

-- A decision can be changed, because admins make slips. A new note under the same status is a
-- step too, such as asking for a payslip.
create function public.move_mortgage_application(
  application bigint,
  new_status text,
  note text default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  moved public.mortgage_applications;
  words constant text := nullif(private.one_line(note), '');
  headline text;
begin
  perform private.require_admin();
  select * into moved from public.mortgage_applications where id = application for update;

  if not found then
    raise sqlstate 'PT404' using message = 'That application was not found.';
  elsif moved.status = 'Withdrawn' then
    raise sqlstate 'PT409' using message = 'The applicant has withdrawn this application.';
  elsif new_status is null or new_status not in ('Under review', 'Approved', 'Declined') then
    raise sqlstate 'PT400' using message = 'Choose a status.';
  elsif char_length(words) > 500 then
    raise sqlstate 'PT400' using message = 'A note can have 500 characters.';
  elsif moved.status = new_status and (words is null or words = (
    select steps.note
    from public.mortgage_application_steps as steps
    where application_id = application
    order by id desc
    limit 1
  )) then
    return;
  end if;

  perform private.record_step(application, new_status, words);

  -- The note stays out of the log, which outlives the applicant's account.
  perform private.log_admin_action(
    format('Marked mortgage application “%s” as %s', moved.reference, lower(new_status)),
    private.changed_columns(
      jsonb_build_object('status', moved.status), jsonb_build_object('status', new_status), '{}'
    ),
    moved.user_id
  );

  headline := format('Your mortgage application %s is %s', moved.reference, lower(new_status));
  perform private.raise_notice(
    moved.user_id, 'application_moved', headline, private.application_link(application),
    body => concat_ws(E'\n\n', headline || '.', words),
    summary => concat_ws('. ', headline, words)
  );
end;
$$;

create function private.application_with_steps(application public.mortgage_applications)
returns jsonb
language sql
stable
return to_jsonb(application) || jsonb_build_object('steps', array(
  select to_jsonb(steps)
  from public.mortgage_application_steps as steps
  where application_id = application.id
  order by id
));

-- The caller's own, even for an admin. Ten a page, newest first, or only the one that is named.
create function public.my_mortgage_applications(
  page integer default 1,
  application bigint default null
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with own as (
    select id, private.application_with_steps(applications) as item
    from public.mortgage_applications as applications
    where user_id = auth.uid()
      and id = coalesce(application, id)
  )
  select figures || jsonb_build_object(
    'items', array(select item from own order by id desc limit size offset skipped)
  )
  from private.paging((select count(*) from own), page, 10);
$$;

-- `show` is open, with the longest wait first, or closed, with the latest first.
create function public.admin_mortgage_applications(
  show text default 'open',
  search text default '',
  page integer default 1
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select applications, email
    from public.mortgage_applications as applications
    join auth.users on users.id = user_id
    where private.is_undecided(status) = (show = 'open')
      and private.holds_words(concat_ws(' ', reference, full_name, email, lender_name), search)
  )
  select figures || jsonb_build_object('items', array(
    select private.application_with_steps(applications) || jsonb_build_object('email', email)
    from found
    order by case when show = 'open' then (applications).id end, (applications).updated_at desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

grant execute
on function
  public.withdraw_mortgage_application,
  public.move_mortgage_application,
  public.my_mortgage_applications,
  public.admin_mortgage_applications
to authenticated, service_role;

select private.declare_personal_data(
  'public.mortgage_applications', 'user_id', label => 'Mortgage applications'
);

select private.declare_personal_data('public.mortgage_application_steps', 'application_id');
select private.declare_personal_data('public.mortgage_application_drafts', 'user_id');

insert into private.notice_kinds (name, channels, topic)
values
  ('application_received', '{mail}', null),
  ('applications_waiting', '{inbox}', null);
