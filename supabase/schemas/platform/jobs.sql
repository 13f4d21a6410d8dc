-- Each row names a function without arguments. A name without a schema is looked for in `private`.
create table private.scheduled_jobs (
  function_name text primary key,
  every interval not null check (every > interval '0'),
  due_at timestamptz not null default now(),
  last_error text
);

alter table private.scheduled_jobs enable row level security;

-- One job a call, so that each has its own transaction. Its row stays locked meanwhile, which
-- keeps a second server off it. Gives null when nothing is due.
create function public.run_due_job()
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  job private.scheduled_jobs;
  failure text;
begin
  select *
  into job
  from private.scheduled_jobs
  where due_at <= now()
  order by due_at, function_name
  limit 1
  for update skip locked;

  if not found then
    return null;
  end if;

  begin
    execute format(
      'select %s',
      (regexp_replace(job.function_name, '^(?=[^.]*$)', 'private.') || '()')::regprocedure
    );
  exception when others or query_canceled then
    failure := sqlerrm;
  end;

  update private.scheduled_jobs
  set
    due_at = now() + case when failure is null then every else least(every, '5 minutes') end,
    last_error = failure
  where function_name = job.function_name;

  return jsonb_build_object('name', job.function_name, 'error', failure);
end;
$$;

grant execute on function public.run_due_job to service_role;
