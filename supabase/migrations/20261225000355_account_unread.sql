create function public.unread_messages()
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select jsonb_build_object(
    'sent', count(*) filter (where box = 'sent'),
    'received', count(*) filter (where box = 'received'),
    'announcements', (select count(*) from private.own_announcements where is_new)
  )
  from private.own_conversations
  where box <> 'support'
    and is_new;
$$;

-- The header counts these on every page.
create index on public.notifications (user_id) where read_at is null;

create function public.list_notifications(page integer default 1)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select figures || jsonb_build_object(
    'items', to_jsonb(array(
      select jsonb_build_object(
        'id', id,
        'type', type,
        'message', message,
        'link', link,
        'createdAt', created_at,
        'isNew', read_at is null
      )
      from public.notifications
      where user_id = auth.uid()
      order by created_at desc, id desc
      limit size offset skipped
    ))
  )
  from private.paging(
    (select count(*) from public.notifications where user_id = auth.uid()), page, 20
  );
$$;

grant execute on function public.unread_messages, public.list_notifications to authenticated;
