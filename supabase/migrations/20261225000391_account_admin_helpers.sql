create function private.require_admin()
returns void
language plpgsql
stable
as $$
begin
  if not private.is_admin() then
    raise sqlstate 'PT403' using message = 'Only an admin can do this.';
  end if;
end;
$$;

-- Twenty rows of an admin's list.
create function private.admin_page(total bigint, wanted integer)
returns table (figures jsonb, size integer, skipped integer)
language sql
immutable
as $$
  select * from private.paging(total, wanted, 20);
$$;

-- Whether the text holds each word of the search, or a part of a longer word that is.
create function private.holds_words(words text, search text)
returns boolean
language sql
stable
return coalesce(search, '') = '' or not exists (
  select
  from private.fold(words) as folded
  cross join string_to_table(private.fold(search), ' ') as wanted
  where strpos(coalesce(folded, ''), wanted) = 0
);

-- Null when there is none.
create function private.checked_reason(reason text)
returns text
language plpgsql
immutable
as $$
begin
  if char_length(private.one_line(reason)) > 500 then
    raise sqlstate 'PT400' using message = 'A reason can have 500 characters.';
  end if;
  return nullif(private.one_line(reason), '');
end;
$$;

-- At most once an hour for each type, so that an import or a flood of reports is one notice.
create function private.notify_admins(type text, message text, link text)
returns void
language plpgsql
as $$
begin
  if private.try_rate('notices to admins', type, 1, '1 hour') then
    perform private.notify(user_id, type, message, link)
    from public.user_roles
    where role = 'admin'
      and suspended_at is null;
  end if;
end;
$$;

-- An admin's decision about someone, told on the site and by mail.
create function private.tell_of_decision(
  recipient uuid,
  type text,
  headline text,
  reason text default null,
  link text default null
)
returns void
language sql
as $$
  select private.notify(recipient, type, concat_ws('. ', headline, 'Reason: ' || reason), link);
  select private.send_mail(
    recipient, headline, concat_ws(E'\n\n', headline || '.', 'Reason: ' || reason), link
  );
$$;

create function public.admin_log(search text default '', page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select private.require_admin();

  with found as (
    select *
    from public.admin_actions
    where coalesce(search, '') = '' or private.holds_words(admin_name || ' ' || summary, search)
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'adminName', admin_name,
      'summary', summary,
      'changes', changes,
      'createdAt', created_at
    )
    from found
    order by id desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$$;

grant execute on function public.admin_log to authenticated;
