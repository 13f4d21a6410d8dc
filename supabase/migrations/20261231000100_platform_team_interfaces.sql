-- Teams raise notices through one function and use only each other's published objects, and the
-- editor and the importer write a listing in one way.
set local check_function_bodies = off;

DROP TRIGGER "index_changed_listing" ON "public"."properties";

DROP VIEW "private"."sample_accounts";

DROP FUNCTION "private"."open_enquiry"(public.enquiries, uuid, integer);

DROP FUNCTION "private"."refuse_suspended_reader"();

DROP FUNCTION "private"."refuse_suspended_sender"();

DROP FUNCTION "private"."require_active_account"();

DROP FUNCTION "private"."tell_of_booking"(public.bookings, uuid, text, text, text, text);

DROP FUNCTION "private"."tell_of_message"(public.enquiries, uuid, text, text, text);

DROP FUNCTION "public"."save_listing"(bigint, jsonb, text, boolean);

CREATE TABLE "private"."notice_kinds" ("name" text NOT NULL, "channels" text[] NOT NULL DEFAULT '{inbox,mail}'::text[], "topic" text, CONSTRAINT "notice_kinds_channels_check" CHECK ((channels <@ '{inbox,mail}'::text[])), CONSTRAINT "notice_kinds_pkey" PRIMARY KEY (name));

ALTER TABLE "private"."notice_kinds" ENABLE ROW LEVEL SECURITY;

CREATE TYPE "private"."new_enquiry" AS ("name" text, "email" text, "subject" text, "message" text, "form_link" text, "recipient_id" uuid, "recipient_name" text, "agent_id" bigint, "property_id" bigint, "property_title" text, "property_location" text, "property_price" bigint);

CREATE OR REPLACE FUNCTION private.acknowledge_enquiry(enquiry public.enquiries)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  promise constant text := 'Replies typically come within 24 hours.';
begin
  if enquiry.sender_id is null then
    perform private.send_fixed_mail(
      enquiry.email,
      'Your message has been sent',
      'A message was sent on our site with this address for the reply. ' || promise
        || E'\n\nIf it was not you, there is nothing to do.'
    );
  else
    perform private.raise_notice(
      enquiry.sender_id,
      'message_sent',
      'Your message has been sent: ' || enquiry.subject,
      private.conversation_link(enquiry.id),
      'Here is a copy of your message. ' || promise || E'\n\n' || private.enquiry_as_text(enquiry)
    );
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.announce_application(application public.mortgage_applications)
 RETURNS void
 LANGUAGE sql
AS $function$
  select private.notify_admins(
    'applications_waiting', 'New mortgage applications are waiting', '/admin/mortgage-applications'
  );
  select private.raise_notice(
    application.user_id,
    'application_received',
    format('We have your mortgage application %s', application.reference),
    private.application_link(application.id),
    format(
      'You applied to borrow %s over %s years. We will write again when its status changes.',
      private.format_money(application.property_value - application.down_payment),
      application.loan_term
    )
  );
$function$;

CREATE OR REPLACE FUNCTION private.announce_rate()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.raise_notice(
    subscriber,
    'rate_changed',
    format(
      '%s has %s its mortgage rate to %s%%',
      new.name, case when new.rate < old.rate then 'lowered' else 'raised' end, trim_scale(new.rate)
    ),
    '/mortgage?compare=lenders',
    concat_ws(
      E'\n\n',
      format(
        'The yearly rate at %s has gone from %s%% to %s%%, as of %s.',
        new.name, trim_scale(old.rate), trim_scale(new.rate),
        to_char(new.rate_date, 'FMDD FMMonth YYYY')
      ),
      case when new.is_sample then 'This lender is a fictional sample.' end,
      'Enter your loan in the calculator, and look under Compare lenders.'
    )
  )
  from private.subscribers_to('rate-alerts') as subscriber;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.count_enquiries(listing_id bigint, recipient uuid)
 RETURNS bigint
 LANGUAGE sql
 STABLE
RETURN (SELECT count(*) AS count FROM public.enquiries WHERE ((enquiries.property_id = count_enquiries.listing_id) AND (enquiries.recipient_id = count_enquiries.recipient)));

CREATE OR REPLACE FUNCTION private.demote_admin(account uuid)
 RETURNS void
 LANGUAGE sql
AS $function$
  update public.user_roles set role = 'landlord' where user_id = account and role = 'admin';
$function$;

CREATE OR REPLACE FUNCTION private.has_real_listings(account uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (EXISTS (SELECT FROM public.properties WHERE ((properties.owner_id = has_real_listings.account) AND (NOT properties.is_sample))));

CREATE OR REPLACE FUNCTION private.import_listing(item jsonb)
 RETURNS text
 LANGUAGE plpgsql
AS $function$
declare
  stored public.properties;
  pin public.property_positions;
  contact public.property_contacts;
begin
  if item ? 'id' then
    select * into stored
    from public.properties
    where id = (item ->> 'id')::bigint
      and owner_id = auth.uid()
    for update;

    if not found then
      return 'missing';
    end if;
  else
    -- It is there already when a batch is sent again because its answer was lost.
    if exists (
      select
      from public.properties
      where owner_id = auth.uid()
        and reference = item #>> '{columns,reference}'
    ) or exists (
      select
      from public.property_imports
      where owner_id = auth.uid()
        and fingerprint = item ->> 'fingerprint'
    ) then
      return null;
    end if;

    -- A draft until it has its pin, so that it is indexed for search once.
    insert into public.properties (title)
    values (item #>> '{columns,title}')
    returning * into stored;
  end if;

  if stored.version <> (item ->> 'version')::integer then
    -- Unless the newer version is this very change, sent before.
    select * into pin from public.property_positions where property_id = stored.id;
    select * into contact from public.property_contacts where property_id = stored.id;

    return case
      when to_jsonb(stored) <> to_jsonb(stored) || (item -> 'columns')
        or not to_jsonb(pin) @> coalesce(item -> 'position', '{}')
        or not to_jsonb(contact) @> coalesce(item -> 'contact', '{}')
      then 'edited'
    end;
  end if;

  if item ? 'fingerprint' then
    insert into public.property_imports (property_id, fingerprint)
    values (stored.id, item ->> 'fingerprint')
    on conflict (property_id) do update
    set fingerprint = excluded.fingerprint;
  end if;

  perform public.save_listing(
    stored.id,
    (item -> 'columns') || (item - 'columns'),
    new_status => item #>> '{columns,status}'
  );

  return null;
exception
  when integrity_constraint_violation or data_exception then
    return 'invalid';
end;
$function$;

CREATE OR REPLACE FUNCTION private.is_public_agent_photo(object_path text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (EXISTS (SELECT FROM (public.agents JOIN private.published_agents USING (id)) WHERE ((private.file_at(agents.image_url) = ('agent-photos/'::text || is_public_agent_photo.object_path)) AND ((split_part(is_public_agent_photo.object_path, '/'::text, 1) = (agents.user_id)::text) OR (split_part(is_public_agent_photo.object_path, '/'::text, 1) = 'samples'::text)))));

CREATE OR REPLACE FUNCTION private.is_public_listing_file(bucket text, object_path text)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return exists (
    select
    from private.listings_showing(bucket, object_path)
    join public.properties on id = listing_id
    where private.is_public_listing(id, status)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.listing_fields()
 RETURNS text[]
 LANGUAGE sql
 IMMUTABLE
RETURN '{reference,title,description,listing_type,category,subcategory,bedrooms,bathrooms,area,furnishing,amenities,place_id,location,price,price_type,price_period,vat_included,lease_term_months,advance_months,deposit,deposit_months,deposit_percent,commission,commission_months,commission_percent,viewing_fee,plot_width,plot_length,tenure,tenure_years_left,grantor,land_documents}'::text[];

CREATE OR REPLACE FUNCTION private.notify_admins(type text, message text, link text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
begin
  if private.try_rate('notices to admins', type, 1, '1 hour') then
    perform private.raise_notice(user_id, type, message, link)
    from public.user_roles
    where role = 'admin'
      and suspended_at is null;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.open_enquiry(given private.new_enquiry, request_key uuid, shortest_message integer DEFAULT 10)
 RETURNS bigint
 LANGUAGE plpgsql
AS $function$
declare
  enquiry public.enquiries := jsonb_populate_record(null::public.enquiries, to_jsonb(given));
  fault text;
begin
  perform private.refuse_suspended_user();
  enquiry.sender_id := auth.uid();
  enquiry.name := private.one_line(enquiry.name);
  enquiry.email := lower(trim(enquiry.email));
  enquiry.subject := private.one_line(enquiry.subject);
  enquiry.message := regexp_replace(enquiry.message, '^\s+|\s+$', '', 'g');
  fault := private.enquiry_fault(enquiry, shortest_message);
  if fault is not null then
    raise check_violation using message = fault;
  end if;

  -- The words count too: a message that was edited before a retry must not be dropped as a repeat.
  enquiry.fingerprint := md5(row(
    request_key, enquiry.form_link, enquiry.name, enquiry.email, enquiry.subject, enquiry.message
  )::text);
  perform pg_advisory_xact_lock(hashtextextended(enquiry.fingerprint, 0));
  enquiry.id := (select id from public.enquiries where fingerprint = enquiry.fingerprint);
  if enquiry.id is not null then
    return enquiry.id;
  end if;

  enquiry.recipient_id := (
    select user_id
    from public.user_roles
    where user_id = enquiry.recipient_id
      and suspended_at is null
  );
  perform private.limit_enquiries(enquiry);

  insert into public.enquiries (
    fingerprint, type, sender_id, recipient_id, name, email, subject, message, agent_id,
    property_id, property_title, property_location, property_price, recipient_name, form_link
  )
  values (
    enquiry.fingerprint,
    case when enquiry.recipient_id is null then 'user_to_admin' else 'user_to_agent' end,
    enquiry.sender_id, enquiry.recipient_id, enquiry.name, enquiry.email, enquiry.subject,
    enquiry.message, enquiry.agent_id, enquiry.property_id, enquiry.property_title,
    enquiry.property_location, enquiry.property_price, enquiry.recipient_name, enquiry.form_link
  )
  returning * into enquiry;

  if enquiry.sender_id is not null then
    insert into public.enquiry_reads (enquiry_id, user_id)
    values (enquiry.id, enquiry.sender_id);
  end if;

  perform private.tell_enquiry_recipients(enquiry);
  perform private.acknowledge_enquiry(enquiry);
  return enquiry.id;
end;
$function$;

CREATE OR REPLACE FUNCTION private.own_listing_card(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN (private.listing_card(listing) || jsonb_build_object('reference', (listing).reference, 'confirmedAt', (listing).confirmed_at, 'freshness', private.freshness((listing).status, (listing).is_sample, (listing).confirmed_at), 'moderation', private.moderation_of((listing).id), 'isComplete', private.is_complete(listing), 'favorites', (SELECT count(*) AS count FROM public.favorites WHERE (favorites.property_id = (own_listing_card.listing).id)), 'enquiries', private.count_enquiries((listing).id, (listing).owner_id), 'bookings', (SELECT count(*) AS count FROM public.bookings WHERE (bookings.property_id = (own_listing_card.listing).id))));

CREATE OR REPLACE FUNCTION private.owns_listing_file(bucket text, object_path text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (EXISTS (SELECT FROM private.listings_showing(owns_listing_file.bucket, owns_listing_file.object_path) listings_showing(listing_id) WHERE private.owns_listing(listings_showing.listing_id)));

CREATE OR REPLACE FUNCTION private.put_on_hold(listing public.properties, notices text, notice text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
begin
  insert into public.property_moderation as earlier (property_id, is_held)
  values (listing.id, true)
  on conflict (property_id) do update set is_held = true
  where not (earlier.is_hidden or earlier.is_held);

  if found and private.try_rate(notices, listing.owner_id::text, 1, '1 hour') then
    perform private.raise_notice(listing.owner_id, 'listing_held', notice, '/properties/' || listing.id);
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.raise_notice(recipient uuid, kind text, title text, link text DEFAULT NULL::text, body text DEFAULT NULL::text, summary text DEFAULT NULL::text, about jsonb DEFAULT '{}'::jsonb)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  chosen private.notice_kinds;
begin
  select * into chosen from private.notice_kinds where name = kind;

  if 'inbox' = any (chosen.channels) is not false then
    perform private.notify(recipient, kind, coalesce(summary, title), link, about);
  end if;
  if 'mail' = any (chosen.channels) is not false then
    perform private.send_mail(recipient, title, coalesce(body, title || '.'), link, chosen.topic);
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.send_booking_reminders()
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  booking public.bookings;
begin
  for booking in
    update public.bookings
    set reminded_at = now()
    where status = 'Confirmed'
      and reminders
      and reminded_at is null
      and start_date between now() and now() + interval '24 hours'
    returning *
  loop
    perform private.tell_of_booking(
      booking, booking.tenant_id, 'reminder', 'Reminder',
      'Your appointment is coming up. If you cannot make it, please cancel.'
    );
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.send_search_digest(recipient uuid)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  saved public.saved_searches;
  ids bigint[];
  all_ids bigint[];
  sections text[];
begin
  for saved in
    select * from public.saved_searches where user_id = recipient and is_mailed order by id
  loop
    ids := private.take_new_matches(saved);
    continue when ids is null;
    all_ids := all_ids || ids;
    sections := sections || private.digest_section(saved.name, ids);
  end loop;

  if all_ids is null then
    return;
  end if;

  perform private.raise_notice(
    recipient,
    'search_digest',
    case cardinality(all_ids)
      when 1 then '1 new property matches your saved searches'
      else cardinality(all_ids) || ' new properties match your saved searches'
    end,
    case cardinality(all_ids)
      when 1 then '/properties/' || all_ids[1]
      else '/dashboard/saved-searches'
    end,
    array_to_string(sections, e'\n\n')
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_booking(booking public.bookings, recipient uuid, event text, headline text, advice text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  title constant text := headline || ': ' || private.booking_name(booking);
begin
  perform private.raise_notice(
    recipient, 'booking_' || event, title, '/confirmation?booking=' || booking.id,
    body => advice || E'\n\n' || private.booking_as_text(booking),
    summary => title || ', ' || private.ghana_time_text(booking.start_date),
    about => jsonb_build_object('booking_id', booking.id)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_decision(recipient uuid, type text, headline text, reason text DEFAULT NULL::text, link text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE sql
AS $function$
  select private.raise_notice(
    recipient, type, headline, link,
    body => concat_ws(E'\n\n', headline || '.', 'Reason: ' || reason),
    summary => concat_ws('. ', headline, 'Reason: ' || reason)
  );
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_freshness(lister uuid, freshness text, titles text[])
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  most_named constant integer := 10;
  total constant integer := cardinality(titles);
  subject constant text := case
    when freshness = 'due' and total = 1 then 'Is your listing still available?'
    when freshness = 'due' then 'Are %s of your listings still available?'
    when total = 1 then 'Your listing has left search'
    else '%s of your listings have left search'
  end;
  headline constant text := format(subject, to_char(total, 'FM999,999,999'));
  advice constant text := case freshness
    when 'due' then 'After 60 days without a confirmation, a listing leaves search. '
      || 'Press "Still available" to keep it there, or mark it as let or sold.'
    else 'A listing leaves search after 60 days without a confirmation. '
      || 'Press "Still available" to bring it back at once.'
  end;
begin
  perform private.raise_notice(
    lister,
    'listings_' || freshness,
    headline,
    '/dashboard/properties?show=unconfirmed',
    concat_ws(
      E'\n\n',
      advice,
      private.quoted_for_mail(array_to_string(titles[:most_named], E'\n')),
      case when total > most_named then format('And %s more.', total - most_named) end
    )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_message(enquiry public.enquiries, reader uuid, headline text, body text, kind text DEFAULT 'new_message'::text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  is_for_support constant boolean := enquiry.type = 'user_to_admin';
  link constant text := private.conversation_link(
    enquiry.id, is_for_support and reader is distinct from enquiry.sender_id
  );
  about constant jsonb := jsonb_build_object(
    'contact_type', case when is_for_support then 'general' else 'agent' end,
    'enquiry_id', enquiry.id
  );
begin
  -- A run of messages is one thing to look at, so the latest takes the place of the others.
  delete from public.notifications
  where user_id = reader
    and read_at is null
    and metadata = about;

  perform private.raise_notice(
    reader, kind, headline, link,
    body || E'\n\nAnswer on the site, because a reply to this email does not reach them:',
    about => about
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_reply(enquiry public.enquiries, is_answer boolean, words text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  author constant text := case
    when is_answer then private.answerer_name(enquiry)
    else enquiry.name
  end;
begin
  if enquiry.sender_id is null then
    perform private.mail_reply_to_visitor(enquiry, words);
    return;
  end if;

  enquiry.message := words;
  perform private.tell_of_message(
    enquiry,
    reader,
    format('%s replied: %s', author, enquiry.subject),
    format(E'%s has replied.\n\n%s', author, private.enquiry_as_text(enquiry)),
    kind => 'new_reply'
  )
  from unnest(case
    when is_answer then array[enquiry.sender_id]
    else array(select private.enquiry_recipients(enquiry))
  end) as reader;
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_saver(saver uuid, listing public.properties, type text, subject text, message text, link text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
begin
  if saver <> listing.owner_id then
    perform private.raise_notice(
      saver, type, subject, link,
      body => message, summary => message, about => jsonb_build_object('property_id', listing.id)
    );
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION public.admin_release_teams()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_admin();

  select to_jsonb(array(
    select jsonb_build_object(
      'app', name,
      'people', array(
        select jsonb_build_object('id', users.id, 'name', full_name, 'email', email)
        from private.release_rights
        join auth.users on users.id = user_id
        join private.members on members.id = user_id
        where app = release_apps.name
        order by email
      ),
      'tokens', array(
        select jsonb_build_object(
          'id', id, 'label', label, 'createdAt', created_at, 'lastUsedAt', last_used_at
        )
        from private.release_tokens
        where app = release_apps.name
        order by id
      )
    )
    from private.release_apps
    order by name
  ));
$function$;

CREATE OR REPLACE FUNCTION public.become_lister()
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.refuse_suspended_user();

  update public.user_roles
  set role = 'landlord'
  where user_id = auth.uid()
    and role = 'user';
$function$;

CREATE OR REPLACE FUNCTION public.delete_listings(listing_ids bigint[])
 RETURNS jsonb
 LANGUAGE sql
BEGIN ATOMIC
 SELECT private.require_lister() AS require_lister;
 WITH deleted AS (
          DELETE FROM public.properties
           WHERE ((properties.id = ANY (delete_listings.listing_ids)) AND (properties.owner_id = auth.uid()) AND (properties.status = ANY (ARRAY['Draft'::text, 'Withdrawn'::text])))
           RETURNING properties.id
         ), pictures AS (
          SELECT 'listing-photos'::text AS bucket,
             property_photos.property_id,
             ARRAY[property_photos.card_path, property_photos.full_path] AS paths
            FROM public.property_photos
           WHERE (property_photos.property_id IN ( SELECT deleted.id
                    FROM deleted))
         UNION ALL
          SELECT 'listing-panoramas'::text AS text,
             property_panoramas.property_id,
             ARRAY[property_panoramas.preview_path, property_panoramas.full_path] AS "array"
            FROM public.property_panoramas
           WHERE (property_panoramas.property_id IN ( SELECT deleted.id
                    FROM deleted))
         ), files AS (
          SELECT pictures.bucket,
             jsonb_agg(path.path) AS paths
            FROM (pictures
              CROSS JOIN LATERAL unnest(pictures.paths) path(path))
           WHERE starts_with(path.path, (((auth.uid() || '/'::text) || pictures.property_id) || '/'::text))
           GROUP BY pictures.bucket
         )
  SELECT jsonb_build_object('count', ( SELECT count(*) AS count
            FROM deleted), 'files', ( SELECT COALESCE(jsonb_object_agg(files.bucket, files.paths), '{}'::jsonb) AS "coalesce"
            FROM files)) AS jsonb_build_object;
END;

CREATE OR REPLACE FUNCTION public.editable_listing(listing_id bigint)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
BEGIN ATOMIC
 SELECT jsonb_build_object('id', listing.id, 'status', listing.status, 'isPublic', private.is_public_listing(listing.id, listing.status), 'revision', md5(((fields.fields)::text || (listing.status = 'Draft'::text))), 'fields', fields.fields) AS jsonb_build_object
    FROM (((public.properties listing
      CROSS JOIN LATERAL ( SELECT jsonb_object_agg(jsonb_each.key, jsonb_each.value) AS jsonb_object_agg
            FROM jsonb_each(to_jsonb(listing.*)) jsonb_each(key, value)
           WHERE (jsonb_each.key = ANY (private.listing_fields()))) own(columns))
      CROSS JOIN LATERAL jsonb_build_object('contact', ( SELECT jsonb_build_object('name', property_contacts.name, 'phone', property_contacts.phone, 'whatsapp', property_contacts.whatsapp, 'email', property_contacts.email) AS jsonb_build_object
            FROM public.property_contacts
           WHERE (property_contacts.property_id = listing.id)), 'position', ( SELECT jsonb_build_object('latitude', pin.latitude, 'longitude', pin.longitude, 'digital_address', pin.digital_address, 'publish_exact', pin.publish_exact) AS jsonb_build_object
            FROM public.property_positions pin
           WHERE (pin.property_id = listing.id)), 'videos', to_jsonb(ARRAY( SELECT jsonb_build_object('url', video.url, 'title', video.title) AS jsonb_build_object
            FROM public.property_videos video
           WHERE (video.property_id = listing.id)
           ORDER BY video.sort_order))) parts(parts))
      CROSS JOIN LATERAL jsonb_concat(own.columns, parts.parts) fields(fields))
   WHERE ((listing.id = editable_listing.listing_id) AND (listing.owner_id = auth.uid()));
END;

CREATE OR REPLACE FUNCTION public.login_may_release(login_id uuid, app_name text)
 RETURNS boolean
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select exists (
    select
    from auth.sessions
    join private.members on members.id = user_id
    where sessions.id = login_id
      and not is_suspended
      and (
        role = 'admin'
        or user_id in (select user_id from private.release_rights where app = app_name)
      )
  );
$function$;

CREATE OR REPLACE FUNCTION public.make_payment(purpose text, subject_id bigint, shown_amount bigint, method text, network text DEFAULT NULL::text, phone text DEFAULT NULL::text, number_moved boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  is_wallet constant boolean := method = 'mobile_money';
  earlier jsonb;
  charge private.charge;
begin
  perform private.refuse_suspended_user();
  -- The second of two simultaneous taps waits here, and then finds the first.
  perform pg_advisory_xact_lock(hashtext('payer'), hashtext(auth.uid()::text));

  earlier := private.own_payment(purpose, subject_id);
  if earlier is not null then
    return earlier;
  end if;

  charge := private.charge_for(purpose, subject_id);
  if charge.refusal is not null then
    raise sqlstate 'PT403' using message = charge.refusal;
  elsif charge.amount is distinct from shown_amount then
    raise sqlstate 'PT409' using message = format(
      'The amount is now %s. Check it, then pay again.', private.format_money(charge.amount)
    );
  elsif method is null or method not in ('mobile_money', 'card', 'bank_transfer') then
    raise sqlstate 'PT400' using message = 'Please select a payment method.';
  elsif is_wallet then
    perform private.require_wallet(network, phone, number_moved);
  end if;

  perform private.limit_rate('payments', auth.uid()::text, 20, '1 hour');

  insert into public.payments (
    user_id, purpose, subject_id, description, property_price, amount, method, network, phone_ending
  )
  values (
    auth.uid(), purpose, subject_id, charge.description, charge.property_price, charge.amount,
    method, case when is_wallet then network end, case when is_wallet then right(phone, 4) end
  );

  return private.own_payment(purpose, subject_id);
end;
$function$;

CREATE OR REPLACE FUNCTION public.mark_announcement_read(announcement bigint)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.refuse_suspended_user();

  insert into public.announcement_reads (announcement_id, user_id)
  select id, auth.uid()
  from public.announcements
  where id = announcement
  on conflict do nothing;
$function$;

CREATE OR REPLACE FUNCTION public.mark_conversation_read(conversation_id bigint, last_reply_id bigint DEFAULT NULL::bigint)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  enquiry public.enquiries;
begin
  perform private.refuse_suspended_user();
  enquiry := (private.own_conversation(conversation_id)).enquiry;

  insert into public.enquiry_reads as reads (enquiry_id, user_id, read_at)
  select conversation_id, auth.uid(), max(sent_at)
  from private.messages_of(enquiry)
  where reply_id is null
    or reply_id <= last_reply_id
  on conflict (enquiry_id, user_id) do update
  set read_at = excluded.read_at
  where reads.read_at < excluded.read_at;

  update public.notifications
  set read_at = now()
  where user_id = auth.uid()
    and read_at is null
    and metadata @> jsonb_build_object('enquiry_id', conversation_id)
    and not (private.own_conversation(conversation_id)).is_new;
end;
$function$;

CREATE OR REPLACE FUNCTION public.message_admin(request_key uuid, message text, subject text DEFAULT NULL::text)
 RETURNS bigint
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  enquiry private.new_enquiry;
begin
  select coalesce(full_name, 'User'), email
  into enquiry.name, enquiry.email
  from auth.users
  join public.profiles using (id)
  where id = auth.uid();

  enquiry.subject := coalesce(nullif(private.one_line(subject), ''), 'Message to the admin');
  enquiry.message := private.checked_words(message, 'Message', 5000);
  return private.open_enquiry(enquiry, request_key, shortest_message => 1);
end;
$function$;

CREATE OR REPLACE FUNCTION public.move_mortgage_application(application bigint, new_status text, note text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  moved public.mortgage_applications;
  words constant text := nullif(private.one_line(note), '');
  headline text;
begin
  perform private.require_admin();
  select * into moved from public.mortgage_applications where id = application for update;

  if not found then
    raise sqlstate 'PT404' using message = 'That application was not found.';
  elsif moved.status = 'Withdrawn' then
    raise sqlstate 'PT409' using message = 'The applicant has withdrawn this application.';
  elsif new_status is null or new_status not in ('Under review', 'Approved', 'Declined') then
    raise sqlstate 'PT400' using message = 'Choose a status.';
  elsif char_length(words) > 500 then
    raise sqlstate 'PT400' using message = 'A note can have 500 characters.';
  elsif moved.status = new_status and (words is null or words = (
    select steps.note
    from public.mortgage_application_steps as steps
    where application_id = application
    order by id desc
    limit 1
  )) then
    return;
  end if;

  perform private.record_step(application, new_status, words);

  -- The note stays out of the log, which outlives the applicant's account.
  perform private.log_admin_action(
    format('Marked mortgage application “%s” as %s', moved.reference, lower(new_status)),
    private.changed_columns(
      jsonb_build_object('status', moved.status), jsonb_build_object('status', new_status), '{}'
    ),
    moved.user_id
  );

  headline := format('Your mortgage application %s is %s', moved.reference, lower(new_status));
  perform private.raise_notice(
    moved.user_id, 'application_moved', headline, private.application_link(application),
    body => concat_ws(E'\n\n', headline || '.', words),
    summary => concat_ws('. ', headline, words)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.own_phone()
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN (SELECT profile_details.phone FROM public.profile_details WHERE (profile_details.user_id = auth.uid()));

CREATE OR REPLACE FUNCTION public.remove_samples()
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  sources constant regclass[] := array(
    select attrelid
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    where attname = 'is_sample'
      and relkind = 'r'
      and relnamespace = 'public'::regnamespace
  );
  source regclass;
  total bigint;
  removed jsonb := '{}';
begin
  -- Counted first, because deleting from one table can empty another.
  foreach source in array sources loop
    execute format('select count(*) from %s where is_sample', source) into total;
    removed := removed
      || jsonb_build_object((select relname from pg_class where oid = source), nullif(total, 0));
  end loop;
  foreach source in array sources loop
    execute format('delete from %s where is_sample', source);
  end loop;

  delete from auth.users
  where id in (select id from private.sample_accounts where not has_real_listings);
  get diagnostics total = row_count;
  removed := jsonb_strip_nulls(removed || jsonb_build_object('accounts', nullif(total, 0)));

  -- Its password was printed at every start.
  perform private.demote_admin(id) from private.sample_accounts;
  delete from private.release_rights where user_id in (select id from private.sample_accounts);

  if removed <> '{}' then
    perform private.log_admin_action('Removed the sample content');
  end if;

  return jsonb_build_object(
    'removed', removed,
    'keptAccounts', array(select email from private.sample_accounts order by email),
    'hasAdmin', exists (select from private.members where role = 'admin' and not is_suspended),
    'files', (
      select coalesce(jsonb_object_agg(bucket_id, paths), '{}')
      from (
        select bucket_id, array_agg(name) as paths
        from storage.objects
        where name like 'samples/%'
        group by bucket_id
      ) as buckets
    )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.save_listing(listing_id bigint, changes jsonb, revision text DEFAULT NULL::text, publish boolean DEFAULT false, new_status text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored public.properties;
  editable jsonb;
begin
  select * into stored from public.properties where id = listing_id for no key update;
  editable := public.editable_listing(listing_id);

  -- Locking needs the right to update, which a suspended owner lacks.
  if stored.id is null or editable is null then
    raise sqlstate 'PT404' using message = coalesce(
      public.suspension_notice(), 'This listing is gone, or you can no longer edit it.'
    );
  elsif jsonb_typeof(changes) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'The changes must be an object.';
  elsif editable ->> 'revision' <> revision then
    return jsonb_build_object('isSaved', false, 'listing', editable);
  end if;

  if changes -> 'contact' = 'null' then
    delete from public.property_contacts where property_id = listing_id;
  elsif changes ? 'contact' then
    insert into public.property_contacts (property_id, name, phone, whatsapp, email)
    select listing_id, name, phone, whatsapp, email
    from jsonb_populate_record(null::public.property_contacts, changes -> 'contact')
    on conflict (property_id) do update
    set (name, phone, whatsapp, email)
      = (excluded.name, excluded.phone, excluded.whatsapp, excluded.email);
  end if;

  if changes -> 'position' = 'null' then
    delete from public.property_positions where property_id = listing_id;
  elsif changes ? 'position' then
    insert into public.property_positions
      (property_id, latitude, longitude, digital_address, publish_exact)
    select listing_id, latitude, longitude, digital_address, coalesce(publish_exact, false)
    from jsonb_populate_record(null::public.property_positions, changes -> 'position')
    on conflict (property_id) do update
    set (latitude, longitude, digital_address, publish_exact)
      = (excluded.latitude, excluded.longitude, excluded.digital_address, excluded.publish_exact);
  end if;

  if changes ? 'videos' then
    delete from public.property_videos where property_id = listing_id;
    insert into public.property_videos (property_id, url, title, sort_order)
    select listing_id, video ->> 'url', video ->> 'title', place - 1
    from jsonb_array_elements(changes -> 'videos') with ordinality as listed (video, place);
  end if;

  -- Last, so that a listing is judged and indexed whole when it is published.
  execute format(
    'update public.properties
    set (%1$s) = (select %1$s from jsonb_populate_record($1, $2)), status = $3
    where id = ($1).id',
    (
      select string_agg(quote_ident(field), ', ')
      from jsonb_object_keys((editable -> 'fields') - '{contact,position,videos}'::text[]) as field
    )
  )
  using stored, changes, case
    when publish and stored.status in ('Draft', 'Withdrawn') then 'Available'
    else coalesce(new_status, stored.status)
  end;

  return jsonb_build_object('isSaved', true, 'listing', public.editable_listing(listing_id));
end;
$function$;

CREATE OR REPLACE FUNCTION public.save_review(listing_id bigint, rating integer, review_text text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  listing constant public.properties := private.public_listing(listing_id);
  saved public.reviews;
begin
  perform private.refuse_suspended_user();

  if auth.uid() is null then
    raise sqlstate 'PT401' using message = 'You must be logged in to submit a review';
  elsif listing.owner_id = auth.uid() then
    raise sqlstate 'PT403' using message = 'You cannot review your own listing.';
  end if;

  with earlier as (
    delete from private.removed_hidden_reviews
    where user_id = auth.uid()
      and property_id = listing.id
    returning 1
  )
  insert into public.reviews as review (property_id, user_id, rating, review_text, is_hidden)
  values (listing.id, auth.uid(), rating, review_text, exists (select from earlier))
  on conflict (user_id, property_id) do update
  set rating = excluded.rating, review_text = excluded.review_text, edited_at = now()
  where (review.rating, review.review_text) <> (excluded.rating, excluded.review_text)
  returning * into saved;

  if not found then
    return;
  end if;

  perform private.limit_rate('reviews by user', auth.uid()::text, 10, '1 hour');

  if saved.edited_at is null and not saved.is_hidden then
    perform private.limit_shared_rate('reviews to lister', listing.owner_id::text, 50, '1 day');
    perform private.raise_notice(
      listing.owner_id,
      'new_review',
      format('New %s-star review of %s', saved.rating, private.one_line(listing.title)),
      format('/properties/%s#reviews', listing.id),
      about => jsonb_build_object('property_id', listing.id, 'review_id', saved.id)
    );
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION public.send_enquiry(request_key uuid, name text, email text, subject text, message text, property_id bigint DEFAULT NULL::bigint, agent_id bigint DEFAULT NULL::bigint)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  enquiry private.new_enquiry;
begin
  if send_enquiry.property_id is not null then
    select id, owner_id, properties.agent_id, title, private.listing_card(properties) ->> 'location', price
    into
      enquiry.property_id, enquiry.recipient_id, enquiry.agent_id, enquiry.property_title,
      enquiry.property_location, enquiry.property_price
    from public.properties
    where id = send_enquiry.property_id
      and private.is_public_listing(id, status);

    if not found then
      raise sqlstate 'PT404' using message = 'Property not found';
    end if;
  elsif send_enquiry.agent_id is not null then
    enquiry.agent_id := send_enquiry.agent_id;
    enquiry.recipient_id := private.agent_recipient(send_enquiry.agent_id);

    if enquiry.recipient_id is null then
      raise sqlstate 'PT404' using message = 'Agent not found';
    end if;
  end if;

  enquiry.recipient_name := coalesce(
    (select agents.name from private.published_agents as agents where id = enquiry.agent_id),
    (
      select contacts.name
      from public.property_contacts as contacts
      where contacts.property_id = enquiry.property_id
    )
  );
  enquiry.form_link := '/contact'
    || coalesce('?property=' || enquiry.property_id, '?agent=' || enquiry.agent_id, '');
  enquiry.name := name;
  enquiry.email := email;
  enquiry.subject := subject;
  enquiry.message := message;
  perform private.open_enquiry(enquiry, request_key);
end;
$function$;

CREATE OR REPLACE FUNCTION public.send_reply(request_key uuid, conversation_id bigint, message text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  own private.own_conversations;
  words text;
  reply_fingerprint text;
begin
  perform private.refuse_suspended_user();
  perform private.own_conversation(conversation_id);
  words := private.checked_words(message, 'Message', 5000);

  -- Replies take turns, so that a repeat sees the first and their times are in their order.
  perform from public.enquiries where id = conversation_id for no key update;
  own := private.own_conversation(conversation_id);

  reply_fingerprint := md5(row(request_key, conversation_id, auth.uid(), words)::text);
  if exists (select from public.enquiry_replies where fingerprint = reply_fingerprint) then
    return;
  end if;

  if private.is_closed(own.enquiry) then
    raise sqlstate 'PT409' using message = 'This conversation is closed.';
  end if;
  perform private.limit_rate('replies from member', auth.uid()::text, 200, '1 hour');
  perform private.limit_rate(
    'replies in conversation', auth.uid() || ' ' || conversation_id, 60, '1 hour'
  );

  insert into public.enquiry_replies (fingerprint, enquiry_id, author_id, message, created_at)
  values (
    reply_fingerprint, conversation_id, auth.uid(), words,
    greatest(clock_timestamp(), own.last_message_at + interval '1 microsecond')
  );
  perform private.tell_of_reply(own.enquiry, own.box <> 'sent', words);
end;
$function$;

CREATE OR REPLACE FUNCTION public.set_mail_preference(topic text, subscribed boolean)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.refuse_suspended_user();
  if not exists (select from private.mail_topics where name = topic) then
    raise sqlstate 'PT404' using message = 'There are no such emails.';
  end if;

  perform public.set_mail_subscription(token, subscribed)
  from private.subscription_of(auth.uid(), set_mail_preference.topic);
end;
$function$;

CREATE OR REPLACE FUNCTION public.submit_mortgage_application(property_value bigint, down_payment bigint, interest_rate double precision, loan_term integer, fee bigint, full_name text, phone text, employment text, monthly_income bigint, monthly_debts bigint DEFAULT 0, notes text DEFAULT NULL::text, lender_id bigint DEFAULT NULL::bigint)
 RETURNS bigint
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  most_undecided constant integer := 3;
  lender public.lenders;
  added public.mortgage_applications;
  earlier bigint;
begin
  perform private.refuse_suspended_user();
  perform pg_advisory_xact_lock(hashtext('mortgage applicant'), hashtext(auth.uid()::text));

  select * into lender from public.lenders where id = lender_id;
  if lender_id is not null and not found then
    raise sqlstate 'PT409' using message = 'That lender is no longer listed. Choose another.';
  elsif lender.rate::double precision <> interest_rate
    or private.processing_fee(property_value - down_payment, lender.processing_percent) <> fee then
    raise sqlstate 'PT409' using
      message = 'The rate or the fee has changed. Check the summary, then submit again.';
  end if;

  delete from public.mortgage_application_drafts where user_id = auth.uid();

  -- Stored before it is compared, so that both sides of the comparison are tidied and checked.
  insert into public.mortgage_applications (
    user_id, property_value, down_payment, interest_rate, loan_term, lender_name, lender_is_sample,
    fee, full_name, phone, employment, monthly_income, monthly_debts, notes
  )
  values (
    auth.uid(), property_value, down_payment, interest_rate, loan_term, lender.name,
    coalesce(lender.is_sample, false), fee, private.one_line(full_name), phone, employment,
    monthly_income, monthly_debts, nullif(trim(notes), '')
  )
  returning * into added;

  select id
  into earlier
  from public.mortgage_applications as other
  where user_id = added.user_id
    and id <> added.id
    and private.is_undecided(status)
    and to_jsonb(other) @> (to_jsonb(added) - '{id,reference,status,created_at,updated_at}'::text[]);

  if found then
    delete from public.mortgage_applications where id = added.id;
    return earlier;
  end if;

  if most_undecided < (
    select count(*)
    from public.mortgage_applications
    where user_id = added.user_id
      and private.is_undecided(status)
  ) then
    raise sqlstate 'PT409' using message = format(
      'You have %s applications waiting for a decision. Withdraw one, or wait for a reply.',
      most_undecided
    );
  end if;
  perform private.limit_rate('mortgage applications', added.user_id::text, 10, '1 day');

  perform private.announce_application(added);
  return added.id;
end;
$function$;

CREATE OR REPLACE FUNCTION public.update_profile(full_name text, phone text)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.refuse_suspended_user();

  update public.profiles
  set full_name = private.one_line(coalesce(update_profile.full_name, ''))
  where id = auth.uid();

  update public.profile_details
  set phone = nullif(update_profile.phone, '')
  where user_id = auth.uid();
$function$;

CREATE OR REPLACE FUNCTION public.visible_files(files text[])
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if cardinality(files) > 100 then
    raise exception 'Ask about 100 files at most.' using errcode = 'PT400';
  end if;

  return (
    with stored as materialized (
      select
        file,
        objects.bucket_id,
        objects.name,
        md5(concat(objects.id, extract(epoch from objects.updated_at), objects.metadata)) as version,
        buckets.public or case objects.bucket_id
          when 'agent-photos' then private.is_public_agent_photo(objects.name)
          else private.is_public_listing_file(objects.bucket_id, objects.name)
        end as is_public
      from unnest(files) as file
      join storage.objects
        on objects.bucket_id = split_part(file, '/', 1)
        and objects.name = substr(file, strpos(file, '/') + 1)
      join storage.buckets on buckets.id = objects.bucket_id
    )
    select coalesce(
      jsonb_object_agg(file, jsonb_build_object('version', version, 'isPublic', is_public)),
      '{}'
    )
    from stored
    where is_public
      or bucket_id in ('listing-photos', 'listing-panoramas', 'listing-videos', 'agent-photos') and (
        private.is_own_folder(name)
        or private.is_admin()
        or private.owns_listing_file(bucket_id, name)
      )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.withdraw_mortgage_application(application bigint)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  present text;
begin
  perform private.refuse_suspended_user();

  select status
  into present
  from public.mortgage_applications
  where id = application
    and user_id = auth.uid()
  for update;

  if not found then
    raise sqlstate 'PT404' using message = 'That application was not found.';
  elsif private.is_undecided(present) then
    perform private.record_step(application, 'Withdrawn');
  elsif present <> 'Withdrawn' then
    raise sqlstate 'PT409' using message = 'That application has already been decided.';
  end if;
end;
$function$;

ALTER TABLE "private"."notice_kinds" ADD CONSTRAINT "notice_kinds_topic_fkey" FOREIGN KEY (topic) REFERENCES private.mail_topics(name) ON UPDATE CASCADE;

CREATE VIEW "private"."members" WITH (security_invoker=true) AS  SELECT profiles.id,
    profiles.full_name,
    user_roles.role,
    (user_roles.suspended_at IS NOT NULL) AS is_suspended
   FROM (public.profiles
     JOIN public.user_roles ON ((user_roles.user_id = profiles.id)));;

CREATE VIEW "private"."sample_accounts" WITH (security_invoker=true) AS  SELECT id,
    email,
    private.has_real_listings(id) AS has_real_listings
   FROM auth.users
  WHERE ((raw_app_meta_data @> '{"is_sample": true}'::jsonb) AND ((email)::text ~~ '%@example.com'::text));;

CREATE TRIGGER index_changed_listing AFTER INSERT OR UPDATE OF status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, furnishing, amenities, place_id, location, price, price_period, cash_to_move_in, lease_term_months, deposit_months, deposit_percent, commission_months, commission_percent, published_at, latitude, longitude ON public.properties FOR EACH ROW EXECUTE FUNCTION private.index_changed_listing();

REVOKE ALL ON FUNCTION "private"."count_enquiries"(bigint, uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."demote_admin"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_real_listings"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_public_agent_photo"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_public_listing_file"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_fields"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."listing_fields"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "private"."listing_fields"() TO "service_role";

REVOKE ALL ON FUNCTION "private"."open_enquiry"(private.new_enquiry, uuid, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."owns_listing_file"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."raise_notice"(uuid, text, text, text, text, text, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tell_of_booking"(public.bookings, uuid, text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tell_of_message"(public.enquiries, uuid, text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."admin_mail"(text, text, integer) FROM "service_role";

GRANT EXECUTE ON FUNCTION "public"."admin_mail"(text, text, integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."keep_registered_password"(text) FROM "service_role";

GRANT EXECUTE ON FUNCTION "public"."keep_registered_password"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."moderate_deleted_listing"(bigint, boolean, text) FROM "service_role";

GRANT EXECUTE ON FUNCTION "public"."moderate_deleted_listing"(bigint, boolean, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."needs_approval"() FROM "service_role";

GRANT EXECUTE ON FUNCTION "public"."needs_approval"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."own_phone"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."own_phone"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."own_phone"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."retry_mail"(bigint) FROM "service_role";

GRANT EXECUTE ON FUNCTION "public"."retry_mail"(bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."save_listing"(bigint, jsonb, text, boolean, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."save_listing"(bigint, jsonb, text, boolean, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."save_listing"(bigint, jsonb, text, boolean, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."suspension_notice"() FROM "service_role";

GRANT EXECUTE ON FUNCTION "public"."suspension_notice"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."visible_files"(text[]) FROM "service_role";

GRANT EXECUTE ON FUNCTION "public"."visible_files"(text[]) TO "service_role";

insert into private.notice_kinds (name, channels, topic)
overriding system value
values
  ('application_received', '{mail}', NULL),
  ('applications_waiting', '{inbox}', NULL),
  ('booking_reminder', '{inbox,mail}', 'booking_reminders'),
  ('left_market', '{inbox,mail}', 'saved-properties'),
  ('listing_held', '{inbox}', NULL),
  ('listings_copied', '{inbox}', NULL),
  ('listings_due', '{inbox,mail}', 'listing_reminders'),
  ('listings_returned', '{inbox}', NULL),
  ('listings_waiting', '{inbox}', NULL),
  ('mail_waiting', '{inbox}', NULL),
  ('message_sent', '{mail}', NULL),
  ('new_reply', '{inbox,mail}', 'message_replies'),
  ('new_review', '{inbox}', NULL),
  ('price_drop', '{inbox,mail}', 'saved-properties'),
  ('rate_changed', '{mail}', 'rate-alerts'),
  ('reports_waiting', '{inbox}', NULL),
  ('search_digest', '{mail}', 'saved-searches');
