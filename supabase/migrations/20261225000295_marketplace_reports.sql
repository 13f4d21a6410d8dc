-- About a listing or, when it names one, a review of that listing.
create table public.reports (
  id bigint generated always as identity primary key,
  request_key uuid not null unique,
  property_id bigint not null references public.properties on delete cascade,
  review_id bigint references public.reviews on delete cascade,
  reporter_id uuid references auth.users on delete set null,
  reason text not null,
  details text check (char_length(details) <= 1000 and details ~ '\S'),
  status text not null default 'Open' check (status in ('Open', 'Upheld', 'Dismissed')),
  created_at timestamptz not null default now(),
  decided_at timestamptz,
  decided_by uuid references auth.users on delete set null,

  constraint reports_reason_check check (
    case
      when review_id is null
      then reason in ('unavailable', 'inaccurate', 'scam', 'offensive', 'other')
      else reason in ('fake', 'personal', 'offensive', 'other')
    end
  ),
  constraint reports_other_is_explained_check check (reason <> 'other' or details is not null)
);

create index on public.reports (status, created_at);
create index on public.reports (property_id);
create index on public.reports (review_id);

alter table public.reports enable row level security;

grant select, update (status) on public.reports to authenticated;

create policy "Admins read and decide reports"
on public.reports for all to authenticated
using ((select private.is_admin()));

create function private.stamp_report_decision()
returns trigger
language plpgsql
as $$
begin
  new.decided_at := case when new.status <> 'Open' then now() end;
  new.decided_by := case when new.status <> 'Open' then auth.uid() end;
  return new;
end;
$$;

create trigger stamp_report_decision
before update on public.reports
for each row when (old.status <> new.status)
execute function private.stamp_report_decision();

-- Visitors have their own allowance against a person, so a flood of theirs silences no member.
create function private.limit_reports(accused uuid)
returns void
language plpgsql
as $$
begin
  if auth.uid() is null then
    perform private.limit_rate('reports by visitors', '', 60, '1 hour');
    perform private.limit_rate('reports by visitors about user', accused::text, 20, '1 day');
  else
    perform private.limit_rate('reports by user', auth.uid()::text, 10, '1 hour');
    perform private.limit_rate('reports by members about user', accused::text, 30, '1 day');
  end if;
end;
$$;

-- A request key that was sent before stores nothing more.
create function public.send_report(
  request_key uuid,
  listing_id bigint,
  reason text,
  details text default null,
  review_id bigint default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  listing constant public.properties := private.public_listing(listing_id);
  accused uuid := listing.owner_id;
begin
  perform private.refuse_suspended_user();

  if review_id is not null then
    select user_id into accused
    from public.reviews
    where id = review_id
      and property_id = listing.id
      and not is_hidden;

    if not found then
      raise sqlstate 'PT404' using message = 'This review is no longer shown.';
    end if;
  end if;

  insert into public.reports (request_key, property_id, review_id, reporter_id, reason, details)
  values (request_key, listing.id, review_id, auth.uid(), reason, nullif(details, ''))
  on conflict do nothing;

  if found then
    perform private.limit_reports(accused);
  end if;
end;
$$;

grant execute on function public.send_report to anon, authenticated;
