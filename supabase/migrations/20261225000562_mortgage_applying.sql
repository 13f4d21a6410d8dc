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
  select private.send_mail(
    application.user_id,
    format('We have your mortgage application %s', application.reference),
    format(
      'You applied to borrow %s over %s years. We will write again when its status changes.',
      private.format_money(application.property_value - application.down_payment),
      application.loan_term
    ),
    private.application_link(application.id)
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
  perform private.require_active_account();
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

grant execute on function public.submit_mortgage_application to authenticated;
