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
  perform private.require_active_account();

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
  perform private.notify(
    moved.user_id, 'application_moved', concat_ws('. ', headline, words),
    private.application_link(application)
  );
  perform private.send_mail(
    moved.user_id, headline, concat_ws(E'\n\n', headline || '.', words),
    private.application_link(application)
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
to authenticated;
