set local check_function_bodies = off;

CREATE TABLE "private"."release_witnesses" ("app" text NOT NULL, "release" text NOT NULL, "sender" text NOT NULL, "loads" integer NOT NULL, "crashes" integer NOT NULL, "last_at" timestamp with time zone NOT NULL DEFAULT now(), CONSTRAINT "release_witnesses_pkey" PRIMARY KEY (app, release, sender));

ALTER TABLE "private"."release_witnesses" ENABLE ROW LEVEL SECURITY;

CREATE OR REPLACE FUNCTION private.prune_release_witnesses()
 RETURNS void
 LANGUAGE sql
AS $function$
  delete from private.release_witnesses where last_at < now() - interval '7 days';
$function$;

CREATE OR REPLACE FUNCTION private.record_witnesses(tallies jsonb)
 RETURNS void
 LANGUAGE sql
AS $function$
  insert into private.release_witnesses as seen (app, release, sender, loads, crashes)
  select
    app, release, sender,
    coalesce(sum(count) filter (where kind = 'load'), 0),
    coalesce(sum(count) filter (where kind in ('crashed', 'uncaught', 'not-loaded')), 0)
  from jsonb_to_recordset(tallies) as tally (app text, release text, sender text, kind text, count integer)
  where sender <> ''
  group by app, release, sender
  on conflict (app, release, sender) do update
  set loads = seen.loads + excluded.loads, crashes = seen.crashes + excluded.crashes, last_at = now();
$function$;

CREATE OR REPLACE FUNCTION public.is_crashing(app_name text, release_id text, earlier_id text, since timestamp with time zone)
 RETURNS boolean
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN (SELECT ((count(*) FILTER (WHERE ((release_witnesses.release = is_crashing.release_id) AND (release_witnesses.crashes > 0))) >= 10) AND (avg(own.share) FILTER (WHERE (release_witnesses.release = is_crashing.release_id)) >= (0.05 + LEAST(((2)::numeric * COALESCE(avg(own.share) FILTER (WHERE (release_witnesses.release = is_crashing.earlier_id)), (0)::numeric)), 0.85)))) FROM (private.release_witnesses CROSS JOIN LATERAL (SELECT LEAST(((release_witnesses.crashes)::numeric / (GREATEST(release_witnesses.loads, 1))::numeric), (1)::numeric) AS "least") own(share)) WHERE ((release_witnesses.app = is_crashing.app_name) AND ((release_witnesses.release = is_crashing.earlier_id) OR ((release_witnesses.release = is_crashing.release_id) AND (release_witnesses.last_at >= is_crashing.since)))));

CREATE OR REPLACE FUNCTION public.record_release_reports(tallies jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  tally private.release_reports;
begin
  perform pg_advisory_xact_lock(hashtext('release_reports'));

  perform private.record_witnesses(tallies);

  for tally in
    select app, release, kind, detail, sum(count)::bigint, now()
    from jsonb_populate_recordset(null::private.release_reports, tallies) with ordinality
    group by app, release, kind, detail
    order by min(ordinality)
  loop
    if (
      select count(*) >= 50 and not bool_or((kind, detail) = (tally.kind, tally.detail))
      from private.release_reports
      where (app, release) = (tally.app, tally.release) and detail <> ''
    ) then
      tally.detail := '';
    end if;

    insert into private.release_reports as reports (app, release, kind, detail, count)
    values (tally.app, tally.release, tally.kind, tally.detail, tally.count)
    on conflict (app, release, kind, detail)
    do update set count = reports.count + excluded.count, last_at = now();
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION public.report_crashing_release(app_name text, release_id text, outcome text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from private.release_witnesses where (app, release) = (app_name, release_id);

  if private.try_rate('crashing releases', concat_ws(' ', app_name, release_id, md5(outcome)), 1, '1 hour') then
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

CREATE OR REPLACE FUNCTION public.site_status()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN jsonb_build_object('outbox', ARRAY(SELECT jsonb_build_object('channel', channel.channel, 'waiting', count(unsent.id), 'failing', count(unsent.failed_at), 'lastError', (array_agg(unsent.last_error ORDER BY unsent.failed_at DESC NULLS LAST))[1]) AS jsonb_build_object FROM (unnest('{mail,sms}'::text[]) channel(channel) LEFT JOIN (SELECT outbox.id, outbox.message_id, outbox.recipient_id, outbox.address, outbox.subject, outbox.body, outbox.link, outbox.topic, outbox.unsubscribe_link, outbox.attempts, outbox.due_at, outbox.sent_at, outbox.abandoned_at, outbox.last_error, outbox.created_at, outbox.html, outbox.is_secret, outbox.stale_at, outbox.failed_at, outbox.channel FROM private.outbox WHERE ((outbox.sent_at IS NULL) AND (outbox.abandoned_at IS NULL))) unsent USING (channel)) GROUP BY channel.channel), 'failingJobs', ARRAY(SELECT ((scheduled_jobs.function_name || ': '::text) || scheduled_jobs.last_error) FROM private.scheduled_jobs WHERE (scheduled_jobs.last_error IS NOT NULL)), 'missingStatements', ARRAY(SELECT format('alter table %s enable row level security;'::text, (pg_class.oid)::regclass) AS format FROM pg_class WHERE ((pg_class.relnamespace = ('public'::regnamespace)::oid) AND (pg_class.relkind = 'r'::"char") AND (NOT pg_class.relrowsecurity)) UNION ALL SELECT format('revoke insert, update, delete, truncate on %s from anon;'::text, (pg_class.oid)::regclass) AS format FROM pg_class WHERE ((pg_class.relnamespace = ('public'::regnamespace)::oid) AND (pg_class.relkind = 'r'::"char") AND has_table_privilege('anon'::name, pg_class.oid, 'insert, update, delete, truncate'::text)) UNION ALL SELECT format('revoke usage on schema private from %I;'::text, name.name) AS format FROM unnest('{anon,authenticated}'::text[]) name(name) WHERE has_schema_privilege((name.name)::name, 'private'::text, 'usage'::text)));

REVOKE ALL ON FUNCTION "private"."prune_release_witnesses"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."record_witnesses"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."is_crashing"(text, text, text, timestamp with time zone) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."is_crashing"(text, text, text, timestamp with time zone) TO "service_role";

REVOKE ALL ON FUNCTION "public"."report_crashing_release"(text, text, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."report_crashing_release"(text, text, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."site_status"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."site_status"() TO "service_role";

insert into private.scheduled_jobs (function_name, every, last_error)
overriding system value
values
  ('private.prune_release_witnesses', '01:00:00', NULL);
