-- The lister's side of an enquiry, apart from it because its sender reads that row. Until a stage
-- is chosen, an enquiry is new, and contacted once it has a reply.
create table private.leads (
  enquiry_id bigint primary key references public.enquiries on delete cascade,
  stage text check (stage in ('contacted', 'viewing', 'offer', 'won', 'lost')),
  notes text,
  -- A call is an answer too, and choosing a stage is how the site hears of one.
  first_staged_at timestamptz,
  staged_at timestamptz
);

alter table private.leads enable row level security;

create view private.all_leads
with (security_invoker = true)
as
select
  id, sender_id, recipient_id, agency_id, property_id, created_at, asked_at, notes,
  enquiries as enquiry,
  coalesce(stage, case when answered_at is null then 'new' else 'contacted' end) as stage,
  coalesce(greatest(answered_at, staged_at) < asked_at, true) and not has_sender_left as is_unanswered,
  least(
    first_staged_at,
    (
      select min(replies.created_at)
      from public.enquiry_replies as replies
      where replies.enquiry_id = enquiries.id
        and (author_id = sender_id) is not true
    )
  ) as first_reply_at
from public.enquiries
left join private.leads on enquiry_id = id
where type = 'user_to_agent'
  and sender_id is distinct from recipient_id;

create view private.own_leads
with (security_invoker = true)
as
select *
from private.all_leads
where (recipient_id = (select auth.uid()) or agency_id = (select private.owned_agency()))
  and sender_id is distinct from (select auth.uid());

-- For figures, without anybody's words.
create view private.enquiry_times
with (security_invoker = true)
as
select recipient_id, agency_id, property_id, created_at, first_reply_at, is_unanswered
from private.all_leads;

-- `show` is open, unanswered, all or a stage. Unanswered leads come first. The shape is RecordPage<Lead>.
create function public.list_leads(
  show text default 'open',
  search text default '',
  page integer default 1,
  agent uuid default null,
  page_size integer default 20
)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  with found as materialized (
    select id, is_unanswered, asked_at
    from private.own_leads
    where (agent is null or recipient_id = agent)
      and case show
        when 'open' then stage not in ('won', 'lost') or is_unanswered
        when 'unanswered' then is_unanswered
        else show in ('all', stage)
      end
      and private.holds_words(
        concat_ws(
          ' ', (enquiry).name, (enquiry).email, (enquiry).property_title, notes,
          (enquiry).phone, replace((enquiry).phone, '+233', '0')
        ),
        left(search, 200)
      )
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'name', (enquiry).name,
      'email', (enquiry).email,
      'phone', (enquiry).phone,
      'subject', (enquiry).subject,
      'message', (enquiry).message,
      'listingId', property_id,
      'listingTitle', (enquiry).property_title,
      'agentId', recipient_id,
      'agentName', private.display_name(recipient_id),
      'stage', stage,
      'notes', notes,
      'isUnanswered', is_unanswered,
      'createdAt', created_at,
      'askedAt', asked_at
    )
    from private.all_leads
    where id = any (array(select id from found order by is_unanswered desc, asked_at desc, id desc limit size offset skipped))
    order by is_unanswered desc, asked_at desc, id desc
  ))
  from private.paging((select count(*) from found), page, least(greatest(page_size, 1), 500));
$$;

-- The seeker is answered in the agency's name from then on, and the last agent keeps nothing.
create function private.pass_leads(lead_ids bigint[], agent uuid)
returns void
language sql
as $$
  with passed as (
    update public.enquiries
    set recipient_id = agent, recipient_name = (select name from private.agencies where id = agency_id)
    from (select id as lead_id, recipient_id as last_agent from public.enquiries where id = any (lead_ids)) as earlier
    where id = lead_id
      and last_agent is distinct from agent
    returning id, last_agent
  )
  delete from public.notifications
  using passed
  where user_id = last_agent
    and metadata -> 'enquiry_id' = to_jsonb(passed.id);
$$;

-- Open leads follow their listing, unless they were given to somebody else.
create function private.pass_listing_leads(listing_id bigint, last_agent uuid, agent uuid)
returns void
language sql
return private.pass_leads(
  array(
    select id
    from private.all_leads
    where (property_id, recipient_id) = (listing_id, last_agent)
      and stage not in ('won', 'lost')
      and sender_id is distinct from agent
  ),
  agent
);

-- An argument that is left out changes nothing. Only an agency's owner chooses the agent.
create function public.update_lead(lead_id bigint, stage text default null, notes text default null, agent uuid default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  lead private.own_leads;
  is_staged constant boolean := stage is not null;
begin
  perform private.refuse_suspended_user();
  select * into lead from private.own_leads where id = lead_id;

  if not found then
    raise sqlstate 'PT404' using message = 'This lead is gone, or is now another agent''s.';
  elsif stage not in ('new', 'contacted', 'viewing', 'offer', 'won', 'lost') then
    raise sqlstate 'PT400' using message = 'A stage is new, contacted, viewing, offer, won or lost.';
  elsif stage = 'new' and (lead.enquiry).answered_at is not null then
    raise sqlstate 'PT409' using message = 'This lead has had a reply, so it is no longer new.';
  elsif char_length(notes) > 2000 then
    raise sqlstate 'PT400' using message = 'Notes can have 2,000 characters.';
  end if;

  insert into private.leads (enquiry_id) values (lead_id) on conflict do nothing;
  update private.leads
  set
    notes = private.trimmed_or_null(coalesce(update_lead.notes, leads.notes)),
    stage = nullif(coalesce(update_lead.stage, leads.stage), 'new'),
    staged_at = case when not is_staged then staged_at when update_lead.stage <> 'new' then now() end,
    first_staged_at = case
      when not is_staged then first_staged_at
      when update_lead.stage <> 'new' then coalesce(first_staged_at, now())
    end
  where enquiry_id = lead_id;

  if agent <> lead.recipient_id then
    if private.require_own_agent(agent) is distinct from lead.agency_id or agent = lead.sender_id then
      raise sqlstate 'PT403' using message = 'This lead cannot be given to that agent.';
    end if;
    perform private.pass_leads(array[lead_id], agent);
    perform private.tell_of_message(
      lead.enquiry, agent, 'A lead is now yours: ' || (lead.enquiry).name, private.enquiry_as_text(lead.enquiry)
    )
    where agent <> auth.uid();
  end if;
end;
$$;

grant execute on function public.list_leads, public.update_lead to authenticated, service_role;

create function private.follow_agency_leads()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if tg_op = 'INSERT' then
    update public.enquiries
    set agency_id = new.agency_id
    where recipient_id = new.user_id
      and agency_id is null
      and recipient_id = (select owner_id from private.agencies where id = new.agency_id);
  else
    perform private.pass_leads(
      array(select id from public.enquiries where (recipient_id, agency_id) = (old.user_id, old.agency_id)), owner_id
    )
    from private.agencies
    where id = old.agency_id;
  end if;
  return null;
end;
$$;

create trigger follow_agency_leads
after insert or delete on private.agency_members
for each row execute function private.follow_agency_leads();

select private.declare_personal_data(
  'private.leads', 'enquiry_id',
  withheld => 'A lister''s private notes, which they export from their leads'
);
