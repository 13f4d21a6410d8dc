select private.declare_personal_data('public.profiles', 'id');
select private.declare_personal_data('public.profile_details', 'user_id');
select private.declare_personal_data('public.user_roles', 'user_id');
select private.declare_personal_data('public.notifications', 'user_id', label => 'Notifications');
select private.declare_personal_data('private.mail_subscriptions', 'user_id', leave_out => '{token}');
select private.declare_personal_data(
  'private.outbox', 'recipient_id',
  withheld => 'Mail on its way to the user, with its unsubscribe tokens'
);

select private.declare_personal_data(
  'public.enquiries', 'sender_id',
  label => 'Conversations you started',
  leave_out => '{fingerprint}'
);
select private.declare_personal_data(
  'public.enquiries', 'recipient_id',
  kept => 'People who wrote to you keep that conversation, with the name and listing you published.'
);
select private.declare_personal_data(
  'public.enquiry_replies', 'enquiry_id',
  leave_out => '{fingerprint}'
);
select private.declare_personal_data(
  'public.enquiry_replies', 'author_id',
  withheld => 'Exported with their conversation, unless that is support''s',
  kept => 'Your replies stay in conversations that other people started.'
);
select private.declare_personal_data('public.enquiry_reads', 'user_id');
select private.declare_personal_data('public.announcement_reads', 'user_id');

-- With no sender's account and no recipient's, nobody could read these again.
create function private.erase_visitors_enquiries()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from public.enquiries
  where recipient_id = old.id
    and sender_id is null;
  return old;
end;
$$;

create trigger erase_visitors_enquiries
before delete on auth.users
for each row execute function private.erase_visitors_enquiries();
