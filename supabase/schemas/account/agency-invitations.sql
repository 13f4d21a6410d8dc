-- Whoever proves the address, by confirming an account with it, can accept.
create table private.agency_invitations (
  agency_id bigint references private.agencies on delete cascade,
  address text check (char_length(address) <= 254 and address ~ '^[^\s@]+@[^\s@]+\.[^\s@]+$'),
  expires_at timestamptz not null default now() + interval '14 days',
  primary key (agency_id, address)
);

create index on private.agency_invitations (address);

alter table private.agency_invitations enable row level security;

create function private.own_invitations()
returns setof private.agency_invitations
language sql
stable
as $$
  select invitations.*
  from private.agency_invitations as invitations
  join auth.users on lower(email) = address and email_confirmed_at is not null
  join private.agency_profiles as agency on agency.id = agency_id and is_public
  where users.id = auth.uid()
    and expires_at > now();
$$;

-- The answer is the same whether or not the address has an account.
create function public.invite_agent(email text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  agency constant bigint := private.require_agency_owner();
  invited constant text := lower(trim(email));
  account constant uuid := (
    select id from auth.users where lower(users.email) = invited and email_confirmed_at is not null
  );
begin
  if (invited ~ '^[a-z0-9.!#$%&''*+/=?^_`{|}~-]{1,64}@([a-z0-9-]{1,60}\.){1,4}[a-z][a-z0-9-]{1,20}$') is not true then
    raise sqlstate 'PT400' using message = 'Enter an email address, such as ama@example.com.';
  elsif private.agency_of(account) = agency then
    raise sqlstate 'PT409' using message = 'They are in your agency already.';
  end if;
  perform private.limit_rate('invitations', auth.uid()::text, 50, '1 day');

  insert into private.agency_invitations (agency_id, address)
  values (agency, invited)
  on conflict (agency_id, address) do update set expires_at = excluded.expires_at;

  if not private.may_mail_typed_address('invitation', invited) then
    return;
  elsif account is not null then
    perform private.raise_notice(
      account, 'agency_invitation', 'You are invited to join an agency', '/dashboard/agency',
      E'This agency invites you to work in it as an agent:\n\n' || private.quoted_for_mail(name)
    )
    from private.agencies
    where id = agency;
  else
    -- It may be a stranger's address, so it gets none of the owner's words.
    insert into private.outbox (address, subject, body, link)
    values (
      invited,
      'You are invited to join an agency',
      'An agency on our site invites you to work in it as an agent. Register with this address '
        || E'within 14 days to see which, and to answer.\n\nIf you do not expect this, there is nothing to do.',
      '/dashboard/agency'
    );
  end if;
end;
$$;

create function public.cancel_invitation(email text)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.require_agency_owner();

  delete from private.agency_invitations
  where (agency_id, address) = (private.owned_agency(), lower(email));
$$;

-- Accepting makes a lister of a seeker. What they listed before stays their own.
create function public.answer_invitation(agency bigint, accepts boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.refuse_suspended_user();
  if private.agency_of(auth.uid()) = agency then
    return;
  end if;

  delete from private.agency_invitations
  where (agency_id, address) in (select agency_id, address from private.own_invitations() where agency_id = agency);

  if not found then
    raise sqlstate 'PT404' using message = 'This invitation has ended.';
  elsif accepts is not true then
    return;
  elsif private.agency_of(auth.uid()) is not null then
    raise sqlstate 'PT409' using message = 'Leave your agency before you join another.';
  end if;

  insert into private.agency_members (user_id, agency_id) values (auth.uid(), agency);
  update public.user_roles set role = 'landlord' where (user_id, role) = (auth.uid(), 'user');
  perform private.raise_notice(
    owner_id, 'agent_joined', private.display_name(auth.uid()) || ' has joined your agency', '/dashboard/agency'
  )
  from private.agencies
  where id = agency;
end;
$$;

-- The shape is Membership.
create function public.own_agency()
returns jsonb
language sql
stable
security definer
set search_path = ''
return jsonb_build_object(
  'agency', (
    select jsonb_build_object(
      'id', id,
      'name', name,
      'about', about,
      'phone', phone,
      'logoUrl', logo_url,
      'ownerId', owner_id,
      'members', array(
        select jsonb_build_object(
          'id', user_id,
          'name', agents.name,
          'email', case when owner_id = auth.uid() then email end,
          'joinedAt', joined_at
        )
        from private.agency_agents as agents
        join auth.users on users.id = user_id
        where agency_id = agencies.id
        order by joined_at, user_id
      ),
      'invited', array(
        select address
        from private.agency_invitations
        where agency_id = agencies.id and owner_id = auth.uid() and expires_at > now()
        order by address
      )
    )
    from private.agencies
    where id = private.agency_of(auth.uid())
  ),
  'invitations', array(
    select jsonb_build_object('id', id, 'name', name, 'ownerName', private.display_name(owner_id))
    from private.own_invitations()
    join private.agencies on id = agency_id
    order by id
  ),
  'keepsLeads', exists (select from private.leads join public.enquiries on id = enquiry_id where recipient_id = auth.uid())
);

grant execute
on function public.invite_agent, public.cancel_invitation, public.answer_invitation, public.own_agency
to authenticated, service_role;

create function private.prune_invitations()
returns void
language sql
as $$
  delete from private.agency_invitations where expires_at <= now();
$$;

insert into private.scheduled_jobs (function_name, every)
values ('private.prune_invitations', '1 day');

select private.declare_personal_data('private.agency_invitations', 'agency_id');
