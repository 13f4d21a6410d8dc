-- Until its address is confirmed an account is nobody's, so it takes the details of whoever
-- registered last, or came through Google.
create trigger restart_account
after update of raw_user_meta_data on auth.users
for each row
when (new.email_confirmed_at is null and old.raw_user_meta_data <> new.raw_user_meta_data)
execute function private.create_account();

-- Google carries no metadata of ours, so the registration form's choices arrive afterwards. The
-- account may be an old one, which must lose nothing to a box left unticked.
create function public.apply_sign_up_choices(lists_property boolean, wants_newsletter boolean)
returns void
language sql
security definer
set search_path = ''
as $$
  update public.user_roles
  set role = 'landlord'
  where user_id = auth.uid()
    and private.active_role() = 'user'
    and lists_property;

  update public.profile_details
  set newsletter = true
  where user_id = auth.uid()
    and private.is_active()
    and wants_newsletter;
$$;

grant execute on function public.apply_sign_up_choices to authenticated;
