set local check_function_bodies = off;

DROP FUNCTION "public"."report_crashing_release"(text, text, text);

CREATE OR REPLACE FUNCTION public.report_crashing_release(app_name text, release_id text, outcome text, is_undone boolean DEFAULT false)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from private.release_witnesses where (app, release) = (app_name, release_id);

  -- One that stays live would otherwise be reported with every ten crashes.
  if is_undone or private.try_rate('crashing releases', concat_ws(' ', app_name, release_id, md5(outcome)), 1, '1 hour') then
    perform private.raise_notice(
      id, 'release_crashing', format('%s %s is crashing for visitors', app_name, release_id),
      '/admin/releases/apps/' || app_name, outcome,
      summary => format('%s %s is crashing for visitors. %s', app_name, release_id, outcome)
    )
    from private.members
    where not is_suspended
      and (role = 'admin' or id in (select user_id from private.release_rights where app = app_name));
  end if;
end;
$function$;

REVOKE ALL ON FUNCTION "public"."report_crashing_release"(text, text, text, boolean) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."report_crashing_release"(text, text, text, boolean) TO "service_role";
