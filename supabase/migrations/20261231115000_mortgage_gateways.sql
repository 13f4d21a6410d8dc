set local check_function_bodies = off;

DROP TRIGGER "log_admin_write" ON "public"."marketplace_settings";

DROP TRIGGER "index_facets" ON "public"."properties";

DROP VIEW "private"."listings_for_sale";

ALTER TABLE "public"."payments" DROP CONSTRAINT "payments_check";

ALTER TABLE "public"."payments" DROP CONSTRAINT "payments_is_simulated_check";

ALTER TABLE "public"."payments" DROP CONSTRAINT "payments_purpose_check";

ALTER TABLE "public"."payments" DROP CONSTRAINT "payments_reference_key";

ALTER TABLE "public"."payments" DROP CONSTRAINT "payments_status_check";

ALTER TABLE "public"."payments" DROP CONSTRAINT "payments_user_id_fkey";

ALTER TABLE "public"."payments" DROP CONSTRAINT "payments_user_id_purpose_subject_id_key";

DROP FUNCTION "private"."is_same_picture"(bit[], bit[]);

DROP FUNCTION "private"."own_payment"(text, bigint);

DROP FUNCTION "private"."raise_notice"(uuid, text, text, text, text, text, jsonb);

DROP FUNCTION "private"."tell_of_freshness"(uuid, text, text[]);

DROP FUNCTION "private"."tell_of_message"(public.enquiries, uuid, text, text, text);

DROP FUNCTION "public"."lease_mail"();

DROP FUNCTION "public"."make_payment"(text, bigint, bigint, text, text, text, boolean);

DROP FUNCTION "public"."payment_quote"(text, bigint);

DROP FUNCTION "public"."record_photo_hashes"(bigint, text[], integer[], integer[]);

ALTER TABLE "public"."payments" DROP COLUMN "reference";

CREATE TABLE "private"."availability_links" ("token" text NOT NULL, "lister_id" uuid NOT NULL, "listing_ids" bigint[] NOT NULL, "expires_at" timestamp with time zone NOT NULL DEFAULT (now() + '30 days'::interval), CONSTRAINT "availability_links_pkey" PRIMARY KEY (token));

ALTER TABLE "private"."availability_links" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."availability_questions" ("property_id" bigint NOT NULL, "user_id" uuid NOT NULL, CONSTRAINT "availability_questions_pkey" PRIMARY KEY (property_id, user_id));

ALTER TABLE "private"."availability_questions" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."gateways" ("id" boolean NOT NULL DEFAULT true, "sms" text NOT NULL, "sms_per_day" integer NOT NULL, "sms_hours" int4range NOT NULL, "payments" text NOT NULL, CONSTRAINT "gateways_id_check" CHECK (id), CONSTRAINT "gateways_payments_check" CHECK ((payments = ANY (ARRAY['off'::text, 'simulated'::text, 'paystack'::text]))), CONSTRAINT "gateways_pkey" PRIMARY KEY (id), CONSTRAINT "gateways_sms_check" CHECK ((sms = ANY (ARRAY['off'::text, 'inbox'::text, 'arkesel'::text]))));

ALTER TABLE "private"."gateways" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."payment_checks" ("payment_id" bigint NOT NULL, "due_at" timestamp with time zone, "leased_until" timestamp with time zone NOT NULL DEFAULT '-infinity'::timestamp with time zone, "refund_id" bigint, CONSTRAINT "payment_checks_pkey" PRIMARY KEY (payment_id));

ALTER TABLE "private"."payment_checks" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."phone_codes" ("user_id" uuid NOT NULL, "phone" text NOT NULL, "code" text NOT NULL, "tries_left" integer NOT NULL DEFAULT 5, "expires_at" timestamp with time zone NOT NULL DEFAULT (now() + '00:10:00'::interval), CONSTRAINT "phone_codes_pkey" PRIMARY KEY (user_id));

ALTER TABLE "private"."phone_codes" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."placements" ("payment_reference" text NOT NULL, "property_id" bigint NOT NULL, "ends_at" timestamp with time zone NOT NULL, "is_pretend" boolean NOT NULL, CONSTRAINT "placements_pkey" PRIMARY KEY (payment_reference));

ALTER TABLE "private"."placements" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."reservations" ("id" bigint GENERATED ALWAYS AS IDENTITY NOT NULL, "property_id" bigint NOT NULL, "user_id" uuid NOT NULL, "phone" text NOT NULL, "note" text, "status" text NOT NULL DEFAULT 'Pending'::text, "lapses_at" timestamp with time zone NOT NULL DEFAULT (now() + '2 days'::interval), "created_at" timestamp with time zone NOT NULL DEFAULT now(), CONSTRAINT "reservations_pkey" PRIMARY KEY (id), CONSTRAINT "reservations_status_check" CHECK ((status = ANY (ARRAY['Pending'::text, 'Accepted'::text, 'Declined'::text, 'Cancelled'::text, 'Lapsed'::text]))));

ALTER TABLE "private"."reservations" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."verified_phones" ("phone" text NOT NULL, "user_id" uuid NOT NULL, "takes_notices" boolean NOT NULL DEFAULT false, "verified_at" timestamp with time zone NOT NULL DEFAULT now(), CONSTRAINT "verified_phones_pkey" PRIMARY KEY (phone));

ALTER TABLE "private"."verified_phones" ENABLE ROW LEVEL SECURITY;

ALTER TABLE "private"."outbox" ADD COLUMN "channel" text NOT NULL DEFAULT 'mail'::text;

ALTER TABLE "private"."photo_hashes" ADD COLUMN "tint" point;

ALTER TABLE "public"."marketplace_settings" ADD COLUMN "requires_verified_number" boolean NOT NULL DEFAULT false;

ALTER TABLE "public"."marketplace_settings" ADD COLUMN "featured_price" bigint;

ALTER TABLE "public"."marketplace_settings" ADD COLUMN "featured_days" smallint NOT NULL DEFAULT 7;

ALTER TABLE "public"."payments" ADD COLUMN "gateway_reference" text;

ALTER TABLE "public"."payments" ADD COLUMN "reference" text GENERATED ALWAYS AS (COALESCE(gateway_reference, ('SIM-'::text || ((100000 + id))::text))) STORED NOT NULL;

ALTER TABLE "public"."payments" ADD COLUMN "days" integer;

ALTER TABLE "public"."payments" ADD COLUMN "checkout_url" text;

ALTER TABLE "public"."payments" ADD COLUMN "paid_at" timestamp with time zone;

ALTER TABLE "public"."payments" ADD COLUMN "problem" text;

ALTER TABLE "public"."payments" ADD COLUMN "refund" text;

ALTER TABLE "public"."payments" ALTER COLUMN "method" DROP NOT NULL;

ALTER TABLE "public"."payments" ALTER COLUMN "property_price" DROP NOT NULL;

ALTER TABLE "public"."payments" ALTER COLUMN "user_id" DROP NOT NULL;

ALTER TABLE "public"."payments" ALTER COLUMN "status" SET DEFAULT 'pending'::text;

ALTER TYPE "private"."charge" ADD ATTRIBUTE "days" integer CASCADE;

ALTER TYPE "private"."charge" ADD ATTRIBUTE "is_simulated" boolean CASCADE;

CREATE OR REPLACE FUNCTION private.abandon_payments()
 RETURNS void
 LANGUAGE sql
AS $function$
  select private.settle_payment(id, 'abandoned')
  from public.payments
  where status = 'pending'
    -- Paystack is asked about a real one meanwhile.
    and created_at < now() - case when is_simulated then interval '1 hour' else interval '1 day' end;
$function$;

CREATE OR REPLACE FUNCTION private.announce_reservation()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
declare
  until constant text := private.ghana_time_text(new.lapses_at);
begin
  perform private.raise_notice(
    recipient, 'reservation_' || lower(new.status), headline, '/dashboard/reservations', advice, sms => headline
  )
  from public.properties
  cross join unnest(array[new.user_id, owner_id]) as recipient
  cross join (
    values
      ('Pending', 'New request to reserve', 'Please accept or decline it by ' || until || ', or it lapses.'),
      ('Accepted', 'Reserved', 'The listing shows as reserved until ' || until || '. See the property and its documents before you pay anything.'),
      ('Declined', 'Reservation declined', 'The lister cannot reserve this property for you.'),
      ('Cancelled', 'Reservation ended', 'This reservation was cancelled, or the property has left the market.'),
      ('Lapsed', 'Reservation lapsed', 'Its time has run out, and the property is not held.')
  ) as notices (about, event, advice)
  cross join concat(event, ': ', private.one_line(title)) as headline
  where id = new.property_id
    and about = new.status
    and recipient is distinct from auth.uid();
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.application_charge(application_id bigint)
 RETURNS private.charge
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  application public.mortgage_applications;
  charge private.charge;
begin
  select * into application
  from public.mortgage_applications
  where id = application_id
    and user_id = auth.uid();

  if not found then
    charge.refusal := 'That application was not found.';
  elsif application.fee = 0 then
    charge.refusal := 'This application has no fee.';
  elsif application.status in ('Declined', 'Withdrawn') then
    charge.refusal := format('No fee is due on a %s application.', lower(application.status));
  elsif application.lender_name is null and private.payment_gateway() = 'paystack' then
    charge.refusal := 'No fee is collected here, because this application names no lender.';
  else
    charge.is_simulated := application.lender_is_sample;
    charge.description := 'Processing fee for mortgage application ' || application.reference;
    charge.property_price := application.property_value;
    charge.amount := application.fee;
  end if;
  return charge;
end;
$function$;

CREATE OR REPLACE FUNCTION private.availability_link(lister uuid, ids bigint[])
 RETURNS text
 LANGUAGE sql
AS $function$
  delete from private.availability_links where lister_id = lister and expires_at <= now();

  insert into private.availability_links (token, lister_id, listing_ids)
  values (translate(left(encode(sha256(uuid_send(gen_random_uuid())), 'base64'), 16), '+/', 'xy'), lister, ids)
  returning '/available?token=' || token;
$function$;

CREATE OR REPLACE FUNCTION private.charge_for(purpose text, subject_id bigint)
 RETURNS private.charge
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  charge private.charge;
begin
  case purpose
    when 'reservation' then charge := private.reservation_charge(subject_id);
    when 'application_fee' then charge := private.application_charge(subject_id);
    when 'featured_listing' then
      select description, null, price, refusal, days, is_sample into charge from private.placement_offer(subject_id);
    else raise sqlstate 'PT400' using message = 'Say what the payment is for.';
  end case;

  charge.is_simulated := charge.is_simulated or private.payment_gateway() <> 'paystack';
  charge.refusal := coalesce(charge.refusal, case private.payment_gateway() when 'off' then 'This site takes no payments.' end);
  return charge;
end;
$function$;

CREATE OR REPLACE FUNCTION private.check_published_numbers()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_table_name = 'property_contacts' then
    -- The editor writes the contact again with every save.
    perform private.require_verified_numbers(owner_id, added)
    from public.properties
    cross join array_remove(array[new.phone, new.whatsapp], null) as added
    where id = new.property_id
      and status not in ('Draft', 'Withdrawn')
      and not is_sample
      and not added <@ coalesce(private.published_numbers(id), '{}');
  elsif coalesce(old.status, 'Draft') in ('Draft', 'Withdrawn') and not new.is_sample then
    perform private.require_verified_numbers(new.owner_id, private.published_numbers(new.id));
  end if;
  return new;
end;
$function$;

CREATE OR REPLACE FUNCTION private.deliver(payment public.payments)
 RETURNS text
 LANGUAGE plpgsql
AS $function$
begin
  if payment.purpose = 'featured_listing' then
    return private.start_placement(payment.subject_id, payment.days, payment.reference, payment.is_simulated);
  elsif payment.purpose = 'reservation' then
    return null;
  end if;

  return case
    when exists (
      select
      from public.payments
      where (purpose, subject_id, status, is_simulated) = (payment.purpose, payment.subject_id, 'paid', payment.is_simulated)
        and problem is null
    ) then 'This fee was paid already.'
    when not exists (
      select from public.mortgage_applications where id = payment.subject_id and status not in ('Declined', 'Withdrawn')
    ) then 'The application was closed before the payment arrived.'
  end;
end;
$function$;

CREATE OR REPLACE FUNCTION private.end_placement(reference text)
 RETURNS void
 LANGUAGE sql
AS $function$
  delete from private.placements where payment_reference = reference;
$function$;

CREATE OR REPLACE FUNCTION private.end_reservations()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update private.open_reservations set status = 'Cancelled', lapses_at = now() where property_id = old.id;
  return old;
end;
$function$;

CREATE OR REPLACE FUNCTION private.finish_check(payment_id bigint)
 RETURNS void
 LANGUAGE sql
AS $function$
  update private.payment_checks as queued
  set
    leased_until = '-infinity',
    due_at = case
      when status = 'refunded' or checkout_url is null then null
      when refund = 'due' then now()
      -- A webhook came meanwhile.
      when due_at <= now() or refund = 'sent' then due_at
      when status <> 'paid' and created_at > now() - interval '3 days' then due_at
    end
  from public.payments
  where id = queued.payment_id
    and id = finish_check.payment_id;
$function$;

CREATE OR REPLACE FUNCTION private.flag_listing(listing public.properties)
 RETURNS void
 LANGUAGE sql
AS $function$
  insert into private.flagged_listings (id, owner_id, card, is_hidden, hidden_reason)
  select
    listing.id,
    listing.owner_id,
    private.listing_card(listing) || '{"image": null, "featuredUntil": null, "reservedUntil": null, "isFeatured": false, "hasVerifiedAgent": false}',
    is_hidden is true,
    hidden_reason
  from (select) as always
  left join public.property_moderation on property_id = listing.id
  on conflict (id) do update
  set (card, is_hidden, hidden_reason) = (excluded.card, excluded.is_hidden, excluded.hidden_reason);

  select private.keep_likeness(listing);
$function$;

CREATE OR REPLACE FUNCTION private.forget_simulated_payment()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from public.payments where id = new.id;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.has_verified_number(listing public.properties)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (nullif(private.published_numbers(listing.id), '{}') <@ private.verified_numbers(listing.owner_id)) is true;
end;
$function$;

CREATE OR REPLACE FUNCTION private.facets_of(listing public.properties)
 RETURNS text[]
 LANGUAGE sql
 STABLE
RETURN array_remove((ARRAY[CASE WHEN ((listing).viewing_fee = 0) THEN 'no-viewing-fee'::text ELSE NULL::text END, CASE WHEN (COALESCE(((listing).commission)::numeric, (listing).commission_months, (listing).commission_percent) = (0)::numeric) THEN 'no-commission'::text ELSE NULL::text END, CASE WHEN COALESCE((listing).is_from_owner, ((num_nonnulls((listing).agent_id, (listing).agency_id) = 0) AND (COALESCE(((listing).commission)::numeric, (listing).commission_months, (listing).commission_percent, (0)::numeric) = (0)::numeric))) THEN 'owner'::text ELSE NULL::text END, CASE WHEN private.has_verified_number(listing) THEN 'verified-number'::text ELSE NULL::text END, lower((listing).tenure)] || ARRAY(SELECT replace(lower(unnest((listing).land_documents)), ' '::text, '-'::text) AS replace)), NULL::text);

CREATE OR REPLACE FUNCTION private.import_listing(item jsonb, owned_agency bigint)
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
      and (owner_id = auth.uid() or agency_id = owned_agency)
    for update;

    if not found then
      return 'missing';
    end if;
  else
    -- It is there already when a batch is sent again because its answer was lost.
    if exists (
      select
      from public.properties
      where (owner_id = auth.uid() or agency_id = owned_agency)
        and reference = item #>> '{columns,reference}'
    ) or exists (
      select
      from public.property_imports
      where fingerprint = item ->> 'fingerprint'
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
        or stored.owner_id <> (item ->> 'agent')::uuid
        or item -> 'notes' <> public.editable_listing(stored.id) #> '{fields,notes}'
      then 'edited'
    end;
  end if;

  if item ? 'fingerprint' then
    insert into public.property_imports (property_id, fingerprint)
    values (stored.id, item ->> 'fingerprint')
    on conflict (property_id) do update
    set fingerprint = excluded.fingerprint;
  end if;

  if item ? 'agent' then
    perform public.assign_listings(array[stored.id], (item ->> 'agent')::uuid);
  end if;

  perform public.save_listing(
    stored.id,
    (item -> 'columns') || (item - 'columns'),
    new_status => item #>> '{columns,status}'
  );

  return null;
exception
  when integrity_constraint_violation or data_exception or sqlstate 'PT404' or sqlstate 'PT409' then
    return 'invalid';
  when sqlstate 'PT422' then
    return 'unverified';
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_changed_contact()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update private.search_entries
  set facets = private.facets_of(properties)
  from public.properties
  where id = property_id
    and id in (old.property_id, new.property_id);
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.index_verified_number()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
begin
  update private.search_entries
  set facets = private.facets_of(properties)
  from public.properties
  where id = property_id
    and owner_id = coalesce(new.user_id, old.user_id)
    and coalesce(new.phone, old.phone) = any (private.published_numbers(id));
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.is_same_picture(one private.photo_hashes, other private.photo_hashes)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
RETURN (((((one).tint <-> (other).tint) > (16)::double precision) IS NOT TRUE) AND ((EXISTS (SELECT FROM unnest((is_same_picture.one).hashes) hash(hash) WHERE (bit_count((hash.hash # (is_same_picture.other).hashes[1])) <= 34))) OR (EXISTS (SELECT FROM unnest((is_same_picture.other).hashes) hash(hash) WHERE (bit_count((hash.hash # (is_same_picture.one).hashes[1])) <= 34)))));

CREATE OR REPLACE FUNCTION private.lapse_reservations()
 RETURNS void
 LANGUAGE sql
AS $function$
  update private.reservations set status = 'Lapsed' where status in ('Pending', 'Accepted') and lapses_at <= now();
$function$;

CREATE OR REPLACE FUNCTION private.leading_ids(filters private.search_filters)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
declare
  paid constant bigint[] := array(select property_id from private.running_placements);
begin
  if paid = '{}' or filters.is_loose or filters.sort not in ('newest', 'relevance') then
    return '{}';
  end if;

  return array(
    select property_id
    from private.matching_entries(filters)
    where property_id = any (paid)
    order by md5(concat(property_id, current_date))
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.linked_listings(link_token text)
 RETURNS SETOF public.properties
 LANGUAGE sql
 STABLE
AS $function$
  select properties.*
  from private.availability_links
  join public.properties on id = any (listing_ids) and owner_id = lister_id
  where token = link_token
    and expires_at > now()
    and status not in ('Draft', 'Withdrawn')
    and private.is_active_lister(lister_id);
$function$;

CREATE OR REPLACE FUNCTION private.listing_card(listing public.properties)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  return (
    select jsonb_build_object(
      'id', listing.id,
      'title', listing.title,
      'location', coalesce(
        listing.location,
        (select label from private.place_paths where id = listing.place_id)
      ),
      'listingType', listing.listing_type,
      'category', listing.category,
      'subcategory', listing.subcategory,
      'status', listing.status,
      'price', listing.price,
      'priceType', listing.price_type,
      'pricePeriod', listing.price_period,
      'monthlyPrice', listing.monthly_price,
      'cashToMoveIn', listing.cash_to_move_in,
      'terms', private.listing_terms(listing) -> 'terms',
      'bedrooms', listing.bedrooms,
      'bathrooms', listing.bathrooms,
      'area', coalesce(
        listing.area,
        case listing.category when 'Land' then listing.plot_width * listing.plot_length end
      ),
      'plot', case
        when listing.plot_width is not null
        then jsonb_build_object('width', listing.plot_width, 'length', listing.plot_length)
      end,
      'plotSize', listing.plot_size,
      'offers', private.offer_summary(listing.id),
      'image', (
        select jsonb_build_object('url', listing.image_url, 'alt', coalesce(alt, listing.title))
        from public.property_photos
        where property_id = listing.id
        order by sort_order
        limit 1
      ),
      'photoCount', (select count(*) from public.property_photos where property_id = listing.id),
      'hasTour', exists (select from public.property_panoramas where property_id = listing.id)
        or exists (select from public.property_videos where property_id = listing.id),
      'isFeatured', exists (
        select from public.property_moderation where property_id = listing.id and is_featured
      ),
      'featuredUntil', (select max(ends_at) from private.running_placements where property_id = listing.id),
      'reservedUntil', (
        select max(lapses_at) from private.open_reservations where property_id = listing.id and status = 'Accepted'
      ),
      'hasVerifiedAgent', exists (
        select from private.published_agents where id = listing.agent_id and is_verified
      ),
      'isSample', listing.is_sample,
      'publishedAt', listing.published_at
    )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.listing_people(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select jsonb_build_object(
    'contact', (
      select jsonb_build_object('name', name, 'phone', phone, 'whatsapp', whatsapp, 'email', email)
      from public.property_contacts
      where property_id = listing.id
    ),
    'hasVerifiedNumber', private.has_verified_number(listing),
    'agency', (
      select jsonb_build_object('id', id, 'name', name)
      from private.agency_profiles
      where id = listing.agency_id
        and is_public
    ),
    'agent', (
      select jsonb_build_object(
        'id', id,
        'name', name,
        'title', title,
        'imageUrl', image_url,
        'licenceNumber', licence_number,
        'experience', experience,
        'isVerified', is_verified,
        'isSample', is_sample
      )
      from private.published_agents
      where id = listing.agent_id
    )
  );
$function$;

CREATE OR REPLACE FUNCTION private.lock_subject(purpose text, subject_id bigint)
 RETURNS void
 LANGUAGE sql
AS $function$
  select pg_advisory_xact_lock(hashtext(purpose), hashtext(subject_id::text));
$function$;

CREATE OR REPLACE FUNCTION private.next_sms_time()
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
RETURN (SELECT CASE WHEN (gateways.sms_hours @> present.present) THEN now() ELSE (date_trunc('hour'::text, now(), 'Africa/Accra'::text) + make_interval(hours => (((lower(gateways.sms_hours) - present.present) + 24) % 24))) END AS "case" FROM (private.gateways CROSS JOIN CAST((EXTRACT(hour FROM (now() AT TIME ZONE 'Africa/Accra'::text)))::integer AS integer) present(present)));

CREATE OR REPLACE FUNCTION private.open_payment(purpose text, subject_id bigint, shown_amount bigint, is_simulated boolean)
 RETURNS public.payments
 LANGUAGE plpgsql
AS $function$
#variable_conflict use_variable
declare
  charge private.charge;
  payment public.payments;
begin
  perform private.refuse_suspended_user();
  perform private.lock_subject(purpose, subject_id);
  charge := private.charge_for(purpose, subject_id);
  payment := private.own_payment(purpose, subject_id, charge);

  if payment.id is not null then
    return payment;
  elsif charge.refusal is not null then
    raise sqlstate 'PT403' using message = charge.refusal;
  elsif charge.is_simulated <> is_simulated then
    raise sqlstate 'PT409' using message = case
      when is_simulated then 'This is a real payment, and cannot be simulated.'
      else 'No real money is taken for this.'
    end;
  elsif charge.amount is distinct from shown_amount then
    raise sqlstate 'PT409' using message = format(
      'The amount is now %s. Check it, then pay again.', private.format_money(charge.amount)
    );
  end if;

  select * into payment
  from public.payments as own
  where (own.user_id, own.purpose, own.subject_id, own.status) = (auth.uid(), purpose, subject_id, 'pending')
    and (own.amount, own.days, own.is_simulated) is not distinct from (charge.amount, charge.days, is_simulated);

  if not found then
    perform private.limit_rate('payments', auth.uid()::text, 20, '1 hour');

    insert into public.payments (
      user_id, purpose, subject_id, description, property_price, amount, days, is_simulated, gateway_reference
    )
    values (
      auth.uid(), purpose, subject_id, charge.description, charge.property_price, charge.amount, charge.days, is_simulated,
      case when not is_simulated then 'PAY-' || private.random_digits(8) || private.random_digits(8) end
    )
    returning * into payment;
  end if;
  return payment;
end;
$function$;

CREATE OR REPLACE FUNCTION private.own_payment(purpose text, subject_id bigint, charge private.charge)
 RETURNS public.payments
 LANGUAGE sql
 STABLE
AS $function$
  select *
  from public.payments
  where (user_id, payments.purpose, payments.subject_id, status) = (auth.uid(), own_payment.purpose, own_payment.subject_id, 'paid')
    and problem is null
    and (paid_at + make_interval(days => days) > now()) is not false
    and (not is_simulated or charge.is_simulated)
  order by id desc
  limit 1;
$function$;

CREATE OR REPLACE FUNCTION private.page_of_ids(filters private.search_filters, total integer, take integer, skip integer)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  paid constant bigint[] := private.leading_ids(filters);
  leaders constant bigint[] := paid[skip + 1:skip + take];
  nearer private.search_filters := filters;
  kilometres double precision;
  ids bigint[];
begin
  -- Words that so many listings share hardly tell them apart, and ranking reads every one.
  if filters.sort = 'relevance' and total > 10000 then
    filters.sort := 'newest';
  end if;

  -- A smaller circle that fills the page gives the same page, from far fewer rows.
  if filters.sort = 'distance' and total > 1000 then
    foreach kilometres in array '{1,4,16}'::float8[] loop
      exit when kilometres >= filters.radius;
      nearer.radius := kilometres;
      ids := private.matching_ids(nearer, take, skip);

      if cardinality(ids) = take then
        return ids;
      end if;
    end loop;
  end if;

  filters.repeat_ids := nullif(filters.repeat_ids || paid, '{}');
  return leaders || private.matching_ids(filters, take - cardinality(leaders), greatest(skip - cardinality(paid), 0));
end;
$function$;

CREATE OR REPLACE FUNCTION private.payment_gateway()
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN COALESCE((SELECT gateways.payments FROM private.gateways), 'off'::text);

CREATE OR REPLACE FUNCTION private.placement_offer(listing_id bigint)
 RETURNS TABLE(description text, price bigint, days integer, is_sample boolean, refusal text)
 LANGUAGE sql
 STABLE
AS $function$
  select
    format('Featured for %s %s: %s', featured_days, case featured_days when 1 then 'day' else 'days' end, title),
    featured_price,
    featured_days::integer,
    listing.is_sample,
    case
      when listing.id is null then 'That listing was not found.'
      when featured_price is null or private.payment_gateway() = 'off' then 'Featured listings are not on sale.'
      else private.placement_refusal(listing_id)
    end
  from public.marketplace_settings
  left join public.properties as listing on listing.id = listing_id and private.can_edit_listing(listing_id);
$function$;

CREATE OR REPLACE FUNCTION private.own_listing_card(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN (private.listing_card(listing) || jsonb_build_object('reference', (listing).reference, 'listerId', (listing).owner_id, 'confirmedAt', (listing).confirmed_at, 'freshness', private.freshness((listing).status, (listing).is_sample, (listing).confirmed_at), 'moderation', private.moderation_of((listing).id), 'isComplete', private.is_complete(listing), 'canBeFeatured', (SELECT (placement_offer.refusal IS NULL) FROM private.placement_offer((own_listing_card.listing).id) placement_offer(description, price, days, is_sample, refusal)), 'favorites', (SELECT count(*) AS count FROM public.favorites WHERE (favorites.property_id = (own_listing_card.listing).id)), 'enquiries', private.count_enquiries((listing).id), 'bookings', (SELECT count(*) AS count FROM public.bookings WHERE (bookings.property_id = (own_listing_card.listing).id))));

CREATE OR REPLACE FUNCTION private.published_numbers(listing_id bigint)
 RETURNS text[]
 LANGUAGE sql
 STABLE
RETURN (SELECT array_remove(ARRAY[property_contacts.phone, property_contacts.whatsapp], NULL::text) AS array_remove FROM public.property_contacts WHERE (property_contacts.property_id = published_numbers.listing_id));

CREATE OR REPLACE FUNCTION private.raise_notice(recipient uuid, kind text, title text, link text DEFAULT NULL::text, body text DEFAULT NULL::text, summary text DEFAULT NULL::text, about jsonb DEFAULT '{}'::jsonb, sms text DEFAULT NULL::text)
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
  if sms is not null then
    perform private.send_sms(recipient, sms, link);
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.random_digits(total integer)
 RETURNS text
 LANGUAGE sql
RETURN "right"((repeat('0'::text, 12) || (((('x'::text || "right"((gen_random_uuid())::text, 12)))::bit(48))::bigint)::text), total);

CREATE OR REPLACE FUNCTION private.refuse_without_sms()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if private.sms_gateway() = 'off' then
    raise sqlstate 'PT409' using message = 'Nobody can verify a number until the site has ARKESEL_API_KEY.';
  end if;
  return new;
end;
$function$;

CREATE OR REPLACE FUNCTION private.remind_listers()
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  batch record;
begin
  perform private.drop_overdue_listings();

  for batch in
    with noted as (
      insert into private.freshness_notices as earlier (property_id, confirmed_at, freshness)
      select id, confirmed_at, freshness
      from public.properties
      cross join private.freshness(status, is_sample, confirmed_at) as freshness
      where freshness <> 'fresh'
        and not private.is_hidden_listing(id)
        and private.is_active_lister(owner_id)
      on conflict (property_id) do update
      set confirmed_at = excluded.confirmed_at, freshness = excluded.freshness
      where earlier is distinct from excluded
      returning property_id, freshness
    )
    select owner_id, freshness, array_agg(id) as ids, array_agg(private.one_line(title) order by id) as titles
    from noted
    join public.properties on id = property_id
    group by owner_id, freshness
    order by owner_id, freshness
  loop
    perform private.tell_of_freshness(batch.owner_id, batch.freshness, batch.ids, batch.titles);
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.repeats_among(filters private.search_filters)
 RETURNS bigint[]
 LANGUAGE plpgsql
 STABLE
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
begin
  if not exists (select from private.offers) then
    return null;
  end if;

  return (
    select array_agg(property_id)
    from (
      select property_id, row_number() over (
        partition by group_id
        order by property_id not in (select property_id from private.running_placements), comparison_price, property_id
      )
      from private.offers
      join private.matching_entries(filters) using (property_id)
    ) as ranked
    where row_number > 1
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.require_verified_numbers(lister uuid, shown text[])
 RETURNS void
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  verified constant text[] := private.verified_numbers(lister);
  unverified constant text := (select min(number) from unnest(shown) as number where number <> all (verified));
begin
  if (select requires_verified_number from public.marketplace_settings) and (verified = '{}' or unverified is not null) then
    raise sqlstate 'PT422' using message = case
      when private.sms_gateway() = 'off' then 'Publishing needs a verified number, and the site cannot send codes at present. Please contact support.'
      when unverified is null then 'Verify your mobile number under Profile before you publish.'
      else format('%s is not verified. A published listing can show only mobile numbers that its lister has verified under Profile.', unverified)
    end;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.reservation_charge(listing_id bigint)
 RETURNS private.charge
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  listing private.listings_for_sale;
  charge private.charge;
begin
  select * into listing from private.listings_for_sale where id = listing_id;

  if not found then
    charge.refusal := 'This property is no longer open to reservations.';
  elsif not listing.is_sample then
    charge.refusal := 'There is nothing to pay for a reservation. Ask the lister for one.';
  elsif listing.owner_id = auth.uid() then
    charge.refusal := 'You cannot reserve your own listing.';
  else
    charge.description := 'Reservation of ' || listing.title;
    charge.property_price := listing.price;
    charge.amount := least(ceil(listing.price / 10000.0) * 100, 500000);
    charge.is_simulated := true;
  end if;
  return charge;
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
      and reminded_at is null
      and start_date between now() and now() + interval '24 hours'
    returning *
  loop
    perform private.tell_of_booking(
      booking, recipient, 'reminder', 'Reminder',
      'Your appointment is coming up. If you cannot make it, please cancel.'
    )
    from unnest(array[booking.host_id, case when booking.reminders then booking.tenant_id end]) as recipient
    where recipient is not null;
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.send_sms(recipient uuid, words text, link text)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  chosen constant text := (select phone from private.verified_phones where user_id = recipient and takes_notices);
begin
  if chosen is null or private.sms_gateway() = 'off' or not private.try_rate('sms to', recipient::text, 10, '1 day') then
    return;
  end if;

  if private.try_sms_budget('notices') then
    insert into private.outbox (channel, recipient_id, address, subject, body, link, topic, due_at, stale_at)
    select 'sms', recipient, chosen, 'Text message', private.one_line(words), link, 'sms', due, due + interval '12 hours'
    from private.next_sms_time() as due;
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION private.settle_payment(payment_id bigint, outcome text, fault text DEFAULT NULL::text)
 RETURNS public.payments
 LANGUAGE plpgsql
AS $function$
declare
  payment public.payments;
begin
  perform private.lock_subject(purpose, subject_id) from public.payments where id = payment_id;
  select * into payment from public.payments where id = payment_id for update;

  if outcome = payment.status or payment.status = 'refunded'
    or (outcome <> 'refunded' and (payment.status = 'paid' or payment.refund is not null))
    or (outcome <> all ('{paid,refunded}') and payment.status <> 'pending')
  then
    return payment;
  elsif outcome = 'paid' then
    fault := private.deliver(payment);
  elsif outcome = 'refunded' then
    perform private.end_placement(payment.reference);
    fault := payment.problem;
  end if;

  update public.payments
  set
    status = outcome,
    problem = fault,
    paid_at = case outcome when 'paid' then now() else paid_at end,
    refund = case when outcome = 'paid' and fault is not null then 'due' end
  where id = payment_id
  returning * into payment;

  perform private.raise_notice(
    payment.user_id, 'payment_' || outcome,
    format(
      '%s %s: %s',
      case when outcome = 'refunded' then 'Refunded' when fault is null then 'Paid' else 'We are refunding' end,
      private.format_money(payment.amount), private.one_line(payment.description)
    ),
    '/payments/' || payment.reference
  )
  where not payment.is_simulated
    and outcome in ('paid', 'refunded');
  return payment;
end;
$function$;

CREATE OR REPLACE FUNCTION private.sms_gateway()
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN COALESCE((SELECT gateways.sms FROM private.gateways), 'off'::text);

CREATE OR REPLACE FUNCTION private.start_placement(listing_id bigint, days integer, reference text, is_simulated boolean)
 RETURNS text
 LANGUAGE plpgsql
AS $function$
declare
  refusal constant text := private.placement_refusal(listing_id);
begin
  insert into private.placements
  select reference, listing_id, now() + make_interval(days => days), is_simulated and private.payment_gateway() = 'simulated'
  where refusal is null;
  return refusal;
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_enquiry_recipients(enquiry public.enquiries)
 RETURNS void
 LANGUAGE sql
AS $function$
  select private.tell_of_message(
    enquiry,
    recipient,
    format('New message from %s: %s', enquiry.name, enquiry.subject),
    format(E'You have a message from %s.\n\n%s', enquiry.name, private.enquiry_as_text(enquiry)),
    -- A stranger's words must not arrive under the site's name.
    sms => case when enquiry.recipient_id is not null then concat('New enquiry', ' about ' || enquiry.property_title) end
  )
  from private.enquiry_recipients(enquiry) as recipient;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_availability()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  answer constant text := case
    when new.status not in ('Available', 'Under Offer') then 'No longer available'
    when exists (select from private.open_reservations where property_id = new.id and status = 'Accepted') then 'Reserved for now'
    when new.status = 'Under Offer' then 'Under offer'
    else 'Still available'
  end || ': ' || private.one_line(old.title);
  asker uuid;
begin
  for asker in delete from private.availability_questions where property_id = new.id returning user_id loop
    perform private.raise_notice(asker, 'availability_answered', answer, '/properties/' || new.id, sms => answer);
  end loop;
  return null;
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
    about => jsonb_build_object('booking_id', booking.id),
    sms => case when headline <> 'Request sent' and event <> 'lapsed' then format(
      '%s, %s: %s',
      headline,
      to_char(booking.start_date at time zone 'Africa/Accra', 'Dy FMDD Mon FMHH12:MIam'),
      private.booking_name(booking)
    ) end
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_freshness(lister uuid, freshness text, ids bigint[], titles text[])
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
      || 'Answer in one press, with no login, at the link below.'
    else 'A listing leaves search after 60 days without a confirmation. '
      || 'Bring it back in one press, with no login, at the link below.'
  end;
begin
  perform private.raise_notice(
    lister,
    'listings_' || freshness,
    headline,
    private.availability_link(lister, ids),
    concat_ws(
      E'\n\n',
      advice,
      private.quoted_for_mail(array_to_string(titles[:most_named], E'\n')),
      case when total > most_named then format('And %s more.', total - most_named) end
    ),
    sms => concat_ws(' ', headline, case when total = 1 then '(' || titles[1] || ')' end)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_message(enquiry public.enquiries, reader uuid, headline text, body text, kind text DEFAULT 'new_message'::text, sms text DEFAULT NULL::text)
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
    about => about,
    sms => sms
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.tell_of_waiting_mail()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
begin
  if private.try_rate('notices of waiting mail', new.channel, 1, '1 day') then
    perform private.notify_admins(
      'mail_waiting',
      case new.channel when 'sms' then 'Text messages are' else 'Email is' end || ' waiting to be sent',
      '/admin/mail'
    );
  end if;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.try_sms_budget(kind text)
 RETURNS boolean
 LANGUAGE plpgsql
AS $function$
declare
  budget constant integer := (select sms_per_day from private.gateways);
begin
  perform pg_advisory_xact_lock(hashtext('sms budget'));
  if not private.try_rate('sms', 'half', budget / 2, '1 day') and private.try_rate('sms', 'warning', 1, '1 day') then
    perform private.notify_admins('sms_budget', 'Half of the day’s text messages have been used', '/admin/mail');
  end if;

  return case
    when private.try_rate('sms', kind, ceil(budget * 0.75)::integer, '1 day')
    then private.try_rate('sms', 'all', budget, '1 day')
    else false
  end;
end;
$function$;

CREATE OR REPLACE FUNCTION private.verified_numbers(account uuid)
 RETURNS text[]
 LANGUAGE sql
 STABLE
RETURN ARRAY(SELECT verified_phones.phone FROM private.verified_phones WHERE (verified_phones.user_id = verified_numbers.account));

CREATE OR REPLACE FUNCTION private.withdraw_sms()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
begin
  if new.takes_notices is not true then
    delete from private.outbox where (recipient_id, address) = (old.user_id, old.phone) and sent_at is null;
  end if;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION public.admin_payments(show text DEFAULT 'all'::text, search text DEFAULT ''::text, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_admin();

  with found as (
    select payments, email
    from public.payments
    left join auth.users on users.id = user_id
    where case show when 'paid' then status = 'paid' when 'refunds' then status = 'refunded' or refund is not null else true end
      and private.holds_words(concat_ws(' ', reference, description, email), search)
  )
  select figures || jsonb_build_object('gateway', private.payment_gateway(), 'items', array(
    select to_jsonb(payments) || jsonb_build_object('email', email)
    from found
    order by (payments).id desc
    limit size offset skipped
  ))
  from private.admin_page((select count(*) from found), page);
$function$;

CREATE OR REPLACE FUNCTION public.answer_availability(token text, is_available boolean, listing_id bigint DEFAULT NULL::bigint)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  ids constant bigint[] := array(select id from private.linked_listings(token) where id = coalesce(listing_id, id));
begin
  if ids = '{}' then
    raise sqlstate 'PT404' using message = 'This link is not valid, or has expired.';
  elsif is_available then
    update public.properties set confirmed_at = now() where id = any (ids) and status in ('Available', 'Under Offer');
  elsif not is_available then
    update public.properties
    set status = case listing_type when 'For Sale' then 'Sold' else 'Let' end
    where id = any (ids)
      and status in ('Available', 'Under Offer');
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION public.ask_availability(listing_id bigint)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  listing public.properties;
  question text;
begin
  perform private.refuse_suspended_user();
  select * into listing
  from public.properties
  where id = listing_id
    and status in ('Available', 'Under Offer')
    and not private.is_hidden_listing(id);

  if not found then
    raise sqlstate 'PT404' using message = 'This property is no longer on the market.';
  elsif private.keeps(listing.owner_id, listing.agency_id) then
    raise sqlstate 'PT403' using message = 'This is your own listing.';
  end if;
  perform private.limit_rate('availability questions', auth.uid()::text, 20, '1 day');

  if private.try_rate('availability of', concat(listing_id, ' ', extract(epoch from listing.confirmed_at)), 1, '1 day') then
    question := 'Is it still available? A seeker asks about ' || private.one_line(listing.title);
    perform private.raise_notice(
      listing.owner_id, 'availability_asked', question, private.availability_link(listing.owner_id, array[listing_id]),
      body => question || E'.\n\nAnswer in one press, with no login:',
      sms => question
    );
  end if;
  insert into private.availability_questions values (listing_id, auth.uid()) on conflict do nothing;
end;
$function$;

CREATE OR REPLACE FUNCTION public.availability_question(token text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN jsonb_build_object('total', (SELECT count(*) AS count FROM private.linked_listings(availability_question.token) linked_listings(id, owner_id, agent_id, reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, area, furnishing, amenities, image_url, place_id, location, latitude, longitude, location_geog, price, price_type, price_period, vat_included, lease_term_months, advance_months, deposit, commission, viewing_fee, monthly_price, cash_to_move_in, plot_width, plot_length, tenure, tenure_years_left, grantor, land_documents, is_sample, version, created_at, updated_at, published_at, confirmed_at, request_key, deposit_months, deposit_percent, commission_months, commission_percent, service_charge, service_charge_in_advance, dollar_price, plot_size, is_from_owner, agency_id)), 'listings', ARRAY(SELECT jsonb_build_object('id', linked_listings.id, 'title', linked_listings.title, 'reference', linked_listings.reference, 'status', linked_listings.status) AS jsonb_build_object FROM private.linked_listings(availability_question.token) linked_listings(id, owner_id, agent_id, reference, status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, area, furnishing, amenities, image_url, place_id, location, latitude, longitude, location_geog, price, price_type, price_period, vat_included, lease_term_months, advance_months, deposit, commission, viewing_fee, monthly_price, cash_to_move_in, plot_width, plot_length, tenure, tenure_years_left, grantor, land_documents, is_sample, version, created_at, updated_at, published_at, confirmed_at, request_key, deposit_months, deposit_percent, commission_months, commission_percent, service_charge, service_charge_in_advance, dollar_price, plot_size, is_from_owner, agency_id) ORDER BY linked_listings.id LIMIT 50));

CREATE OR REPLACE FUNCTION public.check_payment(reference text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  payment public.payments;
begin
  select * into payment from public.payments where payments.reference = check_payment.reference and user_id = auth.uid();

  if payment.checkout_url is not null and payment.status not in ('paid', 'refunded') and private.is_active() then
    perform public.queue_payment_check(reference) where private.try_rate('payment checks', reference, 1, '3 seconds');
  end if;
  return case when payment.id is not null then to_jsonb(payment) end;
end;
$function$;

CREATE OR REPLACE FUNCTION public.home_page()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  featured_ids constant bigint[] := array(
    select property_id
    from (
      -- Paid placements come first, and take turns by the hour.
      select property_id, md5(concat(property_id, date_trunc('hour', now()))) as turn from private.running_placements
      union all
      select property_id, null from public.property_moderation where is_featured
    ) as featured
    join private.search_entries using (property_id)
    group by property_id, published_at
    order by min(turn), published_at desc, property_id desc
    limit 3
  );
  latest_ids constant bigint[] := private.newest_listing_ids(6, featured_ids);
  featured constant jsonb := private.listing_cards(featured_ids);
  latest constant jsonb := private.listing_cards(latest_ids);
begin
  return jsonb_build_object(
    'found', true,
    'title', 'Homes and land to buy, rent or lease in Ghana',
    'description', 'Search houses, apartments, rooms, shops and land across Ghana, '
      || 'with prices in cedis and the fees that each lister states.',
    'image', private.preview_image((featured_ids || latest_ids)[1]),
    'jsonLd', private.cards_json_ld(featured || latest),
    'data', jsonb_build_object(
      'featured', featured,
      'latest', latest,
      'counts', private.market_counts(),
      'cities', private.busiest_cities(),
      'neighbourhoods', private.busiest_neighbourhoods(),
      'serviceClaims', private.service_claims(),
      'hasSamples', exists (
        select
        from public.properties
        join private.search_entries on property_id = id
        where is_sample
      )
    )
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.lease_mail(channel text DEFAULT 'mail'::text)
 RETURNS jsonb
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update private.outbox
  set
    attempts = attempts + 1,
    failed_at = null,
    due_at = now() + interval '5 minutes'
  where id = (
    select id
    from private.outbox
    where sent_at is null
      and abandoned_at is null
      and due_at <= now()
      and stale_at > now()
      and outbox.channel = lease_mail.channel
      and (outbox.channel = 'mail' or is_secret or private.next_sms_time() = now())
    order by topic is not null, due_at, id
    limit 1
    for update skip locked
  )
  returning jsonb_build_object(
    'id', id,
    'attempt', attempts,
    'messageId', message_id,
    'address', address,
    'subject', subject,
    'body', body,
    'html', html,
    'link', link,
    'unsubscribeLink', unsubscribe_link
  );
$function$;

CREATE OR REPLACE FUNCTION public.lease_payment()
 RETURNS jsonb
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update private.payment_checks
  set
    leased_until = now() + interval '1 minute',
    due_at = now() + least(greatest((now() - payments.created_at) / 4, '10 seconds'), '1 hour')
  from public.payments
  left join auth.users on users.id = user_id
  where payments.id = payment_id
    and payment_id = (
      select payment_id
      from private.payment_checks as queued
      join public.payments on id = payment_id
      where due_at <= now()
        and leased_until <= now()
      order by checkout_url is not null, due_at
      limit 1
      for update of queued skip locked
    )
  returning jsonb_build_object(
    'reference', reference,
    'amount', amount,
    'email', email,
    'returnPath', '/payments/' || reference,
    'hasCheckout', checkout_url is not null,
    'refund', refund,
    'refundId', refund_id
  );
$function$;

CREATE OR REPLACE FUNCTION public.make_payment(purpose text, subject_id bigint, shown_amount bigint, method text, network text DEFAULT NULL::text, phone text DEFAULT NULL::text, number_moved boolean DEFAULT false, outcome text DEFAULT 'paid'::text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  is_wallet constant boolean := method = 'mobile_money';
  payment constant public.payments := private.open_payment(purpose, subject_id, shown_amount, true);
begin
  if payment.status = 'paid' then
    return to_jsonb(payment);
  elsif method is null or method not in ('mobile_money', 'card', 'bank_transfer') then
    raise sqlstate 'PT400' using message = 'Please select a payment method.';
  elsif outcome is null or outcome not in ('paid', 'failed', 'pending', 'abandoned') then
    raise sqlstate 'PT400' using message = 'The outcome must be paid, failed, pending or abandoned.';
  elsif is_wallet then
    perform private.require_wallet(network, phone, number_moved);
  end if;

  update public.payments
  set
    method = make_payment.method,
    network = case when is_wallet then make_payment.network end,
    phone_ending = case when is_wallet then right(phone, 4) end
  where id = payment.id;

  return to_jsonb(private.settle_payment(payment.id, outcome));
end;
$function$;

CREATE OR REPLACE FUNCTION public.move_reservation(reservation_id bigint, new_status text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  moved private.reservations;
begin
  perform private.refuse_suspended_user();
  perform pg_advisory_xact_lock(hashtext('reservations'));

  select * into moved
  from private.reservations
  where id = reservation_id
    and (private.can_edit_listing(property_id) or (user_id = auth.uid() and new_status = 'Cancelled'))
  for update;

  if not found then
    raise sqlstate 'PT404' using message = 'That reservation was not found.';
  elsif (new_status in ('Accepted', 'Declined', 'Cancelled')) is not true then
    raise sqlstate 'PT400' using message = 'Accept, decline or cancel it.';
  elsif moved.status = new_status then
    return;
  elsif not exists (
    select from private.open_reservations where id = reservation_id and (status = 'Pending' or new_status = 'Cancelled')
  ) then
    raise sqlstate 'PT409' using message = 'That reservation has been answered, or has ended.';
  end if;

  update private.open_reservations
  set
    status = case id when reservation_id then new_status else 'Declined' end,
    lapses_at = case when id = reservation_id and new_status = 'Accepted' then now() + interval '7 days' else now() end
  where id = reservation_id
    or (new_status = 'Accepted' and property_id = moved.property_id);
end;
$function$;

CREATE OR REPLACE FUNCTION public.own_phones()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN jsonb_build_object('gateway', private.sms_gateway(), 'numbers', ARRAY(SELECT jsonb_build_object('phone', verified_phones.phone, 'takesNotices', verified_phones.takes_notices) AS jsonb_build_object FROM private.verified_phones WHERE (verified_phones.user_id = auth.uid()) ORDER BY verified_phones.verified_at));

CREATE OR REPLACE FUNCTION public.payment_quote(purpose text, subject_id bigint)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  charge constant private.charge := private.charge_for(purpose, subject_id);
  paid constant public.payments := private.own_payment(purpose, subject_id, charge);
begin
  return case
    when paid.id is not null then jsonb_build_object('state', 'paid', 'payment', paid)
    when charge.refusal is not null then jsonb_build_object('state', 'refused', 'reason', charge.refusal)
    else jsonb_build_object(
      'state', 'due', 'description', charge.description, 'amount', charge.amount, 'isSimulated', charge.is_simulated
    )
  end;
end;
$function$;

CREATE OR REPLACE FUNCTION public.queue_payment_check(reference text)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  insert into private.payment_checks as queued (payment_id, due_at)
  select id, now()
  from public.payments
  where payments.reference = queue_payment_check.reference
    and not is_simulated
    and status <> 'refunded'
  on conflict (payment_id) do update set due_at = least(queued.due_at, now());
$function$;

CREATE OR REPLACE FUNCTION public.record_checkout(reference text, checkout_url text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  payment public.payments;
begin
  update public.payments
  set checkout_url = coalesce(payments.checkout_url, record_checkout.checkout_url)
  where gateway_reference = record_checkout.reference
  returning * into payment;

  if found and payment.checkout_url is null then
    perform private.settle_payment(payment.id, 'failed', 'Paystack’s checkout could not be opened. Nothing was charged.');
    perform private.notify_admins('payments_failing', 'Paystack’s checkout could not be opened', '/admin/payments');
  end if;
  perform private.finish_check(payment.id);
end;
$function$;

CREATE OR REPLACE FUNCTION public.record_photo_hashes(photo bigint, hashes text[], keys integer[], probes integer[], tint integer[])
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
 SET enable_seqscan TO 'off'
AS $function$
declare
  own private.photo_hashes;
begin
  update private.photo_hashes
  set
    hashes = record_photo_hashes.hashes::bit(144)[],
    keys = record_photo_hashes.keys,
    tint = point(record_photo_hashes.tint[1], record_photo_hashes.tint[2])
  where photo_id = photo
  returning * into own;

  with candidates as materialized (
    select property_id, stored from private.photo_hashes as stored where stored.keys && probes limit 200
  ),
  listings as (
    select property_id from candidates where private.is_same_picture(own, stored)
    union
    select other_id from private.shared_photos where property_id = own.property_id
    except
    select own.property_id
    limit 20
  ),
  pairs as materialized (
    select mine.photo_id, theirs.photo_id as other_photo_id, mine.property_id, theirs.property_id as other_id
    from listings
    join private.photo_hashes as theirs using (property_id)
    join private.photo_hashes as mine on mine.property_id = own.property_id
    where case
      -- Its other photos were compared with this listing's when the two were first linked.
      when mine.photo_id = photo or not exists (
        select from private.shared_photos where (property_id, other_id) = (own.property_id, listings.property_id)
      ) then private.is_same_picture(mine, theirs)
    end
  )
  insert into private.shared_photos
  select * from pairs
  union all
  select other_photo_id, photo_id, other_id, property_id from pairs
  on conflict do nothing;

  perform private.match_listing(own.property_id);
end;
$function$;

CREATE OR REPLACE FUNCTION public.record_transaction(reference text, status text, amount bigint DEFAULT NULL::bigint, currency text DEFAULT NULL::text, channel text DEFAULT NULL::text, refund_id bigint DEFAULT NULL::bigint, refund_status text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
#variable_conflict use_variable
declare
  payment public.payments;
begin
  perform private.lock_subject(purpose, subject_id) from public.payments where gateway_reference = reference;
  select * into payment from public.payments where gateway_reference = reference for update;

  if not found then
    return;
  elsif status = 'reversed' or refund_status = 'processed' then
    perform private.settle_payment(payment.id, 'refunded');
  elsif refund_status is not null then
    update private.payment_checks set refund_id = refund_id where payment_id = payment.id;
    update public.payments
    set refund = case when refund_status in ('failed', 'needs-attention') then 'failed' else 'sent' end
    where id = payment.id
      and refund in ('due', 'sent')
    returning * into payment;

    if payment.refund = 'failed' then
      perform private.notify_admins('refund_failed', 'A refund has failed', '/admin/payments?show=refunds');
    end if;
  elsif status = 'success' and (amount, currency) is not distinct from (payment.amount, 'GHS') then
    update public.payments
    set method = case when channel in ('mobile_money', 'card') then channel when channel like 'bank%' then 'bank_transfer' end
    where id = payment.id;
    perform private.settle_payment(payment.id, 'paid');
  elsif status = 'success' then
    update public.payments
    set
      status = 'failed',
      refund = 'due',
      amount = case when currency = 'GHS' and amount > 0 then amount else payment.amount end,
      problem = format(
        'Paystack took %s %s, but the price was %s.', currency, round(amount / 100.0, 2), private.format_money(payment.amount)
      )
    where id = payment.id
      and refund is null
      and payments.status not in ('paid', 'refunded');
    perform private.notify_admins('payments_failing', 'Paystack took a wrong amount, which is being refunded', '/admin/payments');
  -- Paystack calls a checkout abandoned from the moment that it is made.
  elsif status = 'failed' or (status = 'abandoned' and payment.created_at < now() - interval '1 hour') then
    perform private.settle_payment(payment.id, status);
  end if;

  perform private.finish_check(id) from public.payments where gateway_reference = reference;
end;
$function$;

CREATE OR REPLACE FUNCTION public.refund_payment(reference text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  payment public.payments;
begin
  perform private.require_admin();
  perform private.lock_subject(purpose, subject_id) from public.payments where payments.reference = refund_payment.reference;
  select * into payment from public.payments where payments.reference = refund_payment.reference for update;

  if payment.status = 'refunded' or payment.refund in ('due', 'sent') then
    return;
  elsif payment.status is distinct from 'paid' and payment.refund is null then
    raise sqlstate 'PT409' using message = 'Only a payment that was made can be refunded.';
  elsif payment.is_simulated then
    perform private.settle_payment(payment.id, 'refunded');
  elsif private.payment_gateway() <> 'paystack' then
    raise sqlstate 'PT409' using message = 'Nothing can be refunded until the site has PAYSTACK_SECRET_KEY again.';
  else
    update public.payments set refund = 'due' where id = payment.id;
    perform public.queue_payment_check(reference);
  end if;

  perform private.log_admin_action(
    format('Refunded payment “%s” of %s', reference, private.format_money(payment.amount)), concerned => payment.user_id
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.remove_phone(phone text)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.refuse_suspended_user();
  delete from private.verified_phones as own where user_id = auth.uid() and own.phone = remove_phone.phone;
$function$;

CREATE OR REPLACE FUNCTION public.request_reservation(listing_id bigint, phone text, note text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.refuse_suspended_user();
  perform pg_advisory_xact_lock(hashtext('reservations'));

  if (phone ~ '^\+[1-9][0-9]{7,14}$') is not true then
    raise sqlstate 'PT400' using message = 'Enter a phone number, like 024 412 3456.';
  elsif char_length(note) > 500 then
    raise sqlstate 'PT400' using message = 'A note can have 500 characters.';
  end if;

  update private.open_reservations
  set phone = request_reservation.phone, note = nullif(private.one_line(request_reservation.note), '')
  where (property_id, user_id) = (listing_id, auth.uid());

  if found then
    return;
  elsif private.owns_listing(listing_id) then
    raise sqlstate 'PT403' using message = 'You cannot reserve your own listing.';
  elsif not exists (
    select
    from public.properties
    where id = listing_id
      and status in ('Available', 'Under Offer')
      and not private.is_hidden_listing(id)
  ) then
    raise sqlstate 'PT404' using message = 'This property is no longer open to reservations.';
  elsif exists (select from private.open_reservations where property_id = listing_id and status = 'Accepted') then
    raise sqlstate 'PT409' using message = 'This property is reserved for someone else.';
  elsif (select count(*) from private.open_reservations where user_id = auth.uid()) >= 3 then
    raise sqlstate 'PT409' using message = 'You have three open reservations. Cancel one first.';
  end if;
  perform private.limit_rate('reservations', auth.uid()::text, 10, '1 day');

  insert into private.reservations (property_id, user_id, phone, note)
  values (listing_id, auth.uid(), phone, nullif(private.one_line(note), ''));
end;
$function$;

CREATE OR REPLACE FUNCTION public.reservation_page(page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with own as (
    select reservations.*, title, reservations.status in ('Pending', 'Accepted') and lapses_at > now() as is_open
    from private.reservations
    join public.properties on properties.id = property_id
    where user_id = auth.uid() or owner_id = auth.uid() or agency_id = (select private.owned_agency())
  )
  select figures || jsonb_build_object('items', array(
    select jsonb_build_object(
      'id', id,
      'listingId', property_id,
      'title', title,
      'status', case when not is_open and status in ('Pending', 'Accepted') then 'Lapsed' else status end,
      'isOwnRequest', user_id = auth.uid(),
      'name', private.display_name(user_id),
      'phone', phone,
      'note', note,
      'lapsesAt', lapses_at,
      'createdAt', created_at
    )
    from own
    order by is_open desc, id desc
    limit size offset skipped
  ))
  from private.paging((select count(*) from own), page, 10);
$function$;

CREATE OR REPLACE FUNCTION public.retry_mail(mail_id bigint DEFAULT NULL::bigint)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  total bigint;
begin
  perform private.require_admin();
  if exists (select from private.outbox where id = mail_id and is_secret and stale_at <= now()) then
    raise sqlstate 'PT409' using message = 'Its link or code has expired. They must ask for a new one.';
  end if;

  update private.outbox
  set
    due_at = now(),
    abandoned_at = null,
    stale_at = case when is_secret then stale_at else greatest(stale_at, now() + interval '1 day') end
  where sent_at is null
    and coalesce(id = mail_id, abandoned_at is null)
    and coalesce(failed_at, abandoned_at) is not null;
  get diagnostics total = row_count;

  if total > 0 then
    perform private.log_admin_action(coalesce(
      'Retried email #' || mail_id,
      format('Retried all waiting email (%s)', total)
    ));
  end if;
end;
$function$;

CREATE OR REPLACE FUNCTION public.send_phone_code(phone text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  sent private.phone_codes;
begin
  perform private.refuse_suspended_user();

  if private.sms_gateway() = 'off' then
    raise sqlstate 'PT403' using message = 'This site does not send text messages.';
  elsif (phone ~ '^\+233(2[03-9]|5[03-79])[0-9]{7}$') is not true then
    raise sqlstate 'PT400' using message = 'Enter a Ghanaian mobile number, like 024 412 3456.';
  elsif phone = any (private.verified_numbers(auth.uid())) then
    raise sqlstate 'PT409' using message = 'You have verified this number already.';
  elsif cardinality(private.verified_numbers(auth.uid())) >= 5 then
    raise sqlstate 'PT409' using message = 'You can have five numbers. Remove one first.';
  elsif not private.try_rate('phone code pause', auth.uid() || md5(phone), 1, '1 minute') then
    raise sqlstate 'PT429' using message = 'A code is on its way. Wait a minute before you ask for another.';
  elsif not private.try_rate('phone codes for', auth.uid()::text, 5, '1 day')
    or not private.try_rate('phone codes to', md5(phone), 5, '1 day')
  then
    raise sqlstate 'PT429' using message = 'Too many codes have been asked for. Please try again tomorrow.';
  elsif not private.try_sms_budget('codes') then
    raise sqlstate 'PT429' using message = 'The site can send no more codes today. Please try again tomorrow.';
  end if;

  delete from private.phone_codes where user_id = auth.uid();
  delete from private.outbox where recipient_id = auth.uid() and channel = 'sms' and is_secret and sent_at is null;

  insert into private.phone_codes (user_id, phone, code)
  values (auth.uid(), phone, private.random_digits(6))
  returning * into sent;

  insert into private.outbox (channel, recipient_id, address, subject, body, is_secret, stale_at)
  values (
    'sms', auth.uid(), phone, 'Text message with a code',
    sent.code || ' is your code. It lasts 10 minutes. Do not give it to anyone', true, sent.expires_at
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.set_gateways(sms text, sms_per_day integer, sms_from integer, sms_until integer, payments text)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  insert into private.gateways
  select true, sms, sms_per_day, int4range(sms_from, sms_until), payments
  except
  select * from private.gateways
  on conflict (id) do update
  set (sms, sms_per_day, sms_hours, payments) = (excluded.sms, excluded.sms_per_day, excluded.sms_hours, excluded.payments);
$function$;

CREATE OR REPLACE FUNCTION public.set_notice_phone(phone text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.refuse_suspended_user();
  if phone is not null and phone <> all (private.verified_numbers(auth.uid())) then
    raise sqlstate 'PT404' using message = 'Verify that number first.';
  end if;

  update private.verified_phones as own
  set takes_notices = own.phone is not distinct from set_notice_phone.phone
  where user_id = auth.uid();
end;
$function$;

CREATE OR REPLACE FUNCTION public.start_payment(purpose text, subject_id bigint, shown_amount bigint)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  payment constant public.payments := private.open_payment(purpose, subject_id, shown_amount, false);
begin
  perform public.queue_payment_check(payment.reference) where payment.checkout_url is null;
  return to_jsonb(payment);
end;
$function$;

CREATE OR REPLACE FUNCTION public.verify_phone(code text)
 RETURNS boolean
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  sent private.phone_codes;
begin
  perform private.refuse_suspended_user();

  update private.phone_codes
  set tries_left = tries_left - 1
  where user_id = auth.uid()
    and tries_left > 0
    and expires_at > now()
  returning * into sent;

  if not found then
    raise sqlstate 'PT404' using message = 'That code has expired, or was tried too often. Ask for a new one.';
  elsif sent.code is distinct from regexp_replace(code, '\s', '', 'g') then
    return false;
  end if;

  perform private.raise_notice(
    user_id, 'phone_moved', format('Your number ending %s has been verified by another account', right(phone, 4)),
    '/dashboard/profile'
  )
  from private.verified_phones
  where phone = sent.phone;

  delete from private.phone_codes where user_id = auth.uid();
  delete from private.verified_phones where phone = sent.phone;
  insert into private.verified_phones (phone, user_id) values (sent.phone, auth.uid());
  return true;
end;
$function$;

ALTER TABLE "private"."availability_links" ADD CONSTRAINT "availability_links_lister_id_fkey" FOREIGN KEY (lister_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE "private"."availability_questions" ADD CONSTRAINT "availability_questions_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "private"."availability_questions" ADD CONSTRAINT "availability_questions_user_id_fkey" FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE "private"."outbox" ADD CONSTRAINT "outbox_channel_check" CHECK ((channel = ANY (ARRAY['mail'::text, 'sms'::text])));

ALTER TABLE "private"."payment_checks" ADD CONSTRAINT "payment_checks_payment_id_fkey" FOREIGN KEY (payment_id) REFERENCES public.payments(id) ON DELETE CASCADE;

ALTER TABLE "private"."phone_codes" ADD CONSTRAINT "phone_codes_user_id_fkey" FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE "private"."placements" ADD CONSTRAINT "placements_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "private"."reservations" ADD CONSTRAINT "reservations_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "private"."reservations" ADD CONSTRAINT "reservations_user_id_fkey" FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE "private"."verified_phones" ADD CONSTRAINT "verified_phones_user_id_fkey" FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE "public"."marketplace_settings" ADD CONSTRAINT "marketplace_settings_featured_days_check" CHECK (((featured_days >= 1) AND (featured_days <= 90)));

ALTER TABLE "public"."marketplace_settings" ADD CONSTRAINT "marketplace_settings_featured_price_check" CHECK (((featured_price >= 100) AND (featured_price <= 10000000)));

ALTER TABLE "public"."payments" ADD CONSTRAINT "payments_gateway_check" CHECK ((is_simulated = (gateway_reference IS NULL)));

ALTER TABLE "public"."payments" ADD CONSTRAINT "payments_purpose_check" CHECK ((purpose = ANY (ARRAY['application_fee'::text, 'featured_listing'::text, 'reservation'::text])));

ALTER TABLE "public"."payments" ADD CONSTRAINT "payments_reference_key" UNIQUE (reference);

ALTER TABLE "public"."payments" ADD CONSTRAINT "payments_refund_check" CHECK ((refund = ANY (ARRAY['due'::text, 'sent'::text, 'failed'::text])));

update public.payments set status = 'paid', paid_at = created_at;

ALTER TABLE "public"."payments" ADD CONSTRAINT "payments_status_check" CHECK ((status = ANY (ARRAY['pending'::text, 'paid'::text, 'failed'::text, 'abandoned'::text, 'refunded'::text])));

ALTER TABLE "public"."payments" ADD CONSTRAINT "payments_user_id_fkey" FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE SET NULL;

CREATE VIEW "private"."listings_for_sale" AS  SELECT listing.id,
    listing.owner_id,
    listing.title,
    listing.price,
    listing.is_sample
   FROM (private.search_entries entry
     JOIN public.properties listing ON ((listing.id = entry.property_id)))
  WHERE ((listing.listing_type = 'For Sale'::text) AND (listing.price > 0));;

CREATE VIEW "private"."open_reservations" WITH (security_invoker=true) AS  SELECT id,
    property_id,
    user_id,
    phone,
    note,
    status,
    lapses_at,
    created_at
   FROM private.reservations
  WHERE ((status = ANY (ARRAY['Pending'::text, 'Accepted'::text])) AND (lapses_at > now()));;

CREATE VIEW "private"."running_placements" WITH (security_invoker=true) AS  SELECT property_id,
    ends_at
   FROM private.placements
  WHERE ((ends_at > now()) AND ((NOT is_pretend) OR (( SELECT private.payment_gateway() AS payment_gateway) = 'simulated'::text)));;

CREATE OR REPLACE FUNCTION private.placement_refusal(listing_id bigint)
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN CASE WHEN (NOT (EXISTS (SELECT FROM private.search_entries WHERE (search_entries.property_id = placement_refusal.listing_id)))) THEN 'Only a listing that is in search can be featured.'::text WHEN (EXISTS (SELECT FROM private.running_placements WHERE (running_placements.property_id = placement_refusal.listing_id))) THEN 'This listing is featured already.'::text ELSE NULL::text END;

CREATE INDEX availability_links_lister_id_idx ON private.availability_links USING btree (lister_id);

CREATE INDEX availability_questions_user_id_idx ON private.availability_questions USING btree (user_id);

CREATE INDEX payment_checks_due_at_idx ON private.payment_checks USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX placements_ends_at_idx ON private.placements USING btree (ends_at);

CREATE INDEX placements_property_id_ends_at_idx ON private.placements USING btree (property_id, ends_at);

CREATE INDEX reservations_lapses_at_idx ON private.reservations USING btree (lapses_at) WHERE (status = ANY (ARRAY['Pending'::text, 'Accepted'::text]));

CREATE INDEX reservations_property_id_idx ON private.reservations USING btree (property_id);

CREATE INDEX reservations_user_id_idx ON private.reservations USING btree (user_id);

CREATE INDEX verified_phones_user_id_idx ON private.verified_phones USING btree (user_id);

CREATE INDEX payments_created_at_idx ON public.payments USING btree (created_at) WHERE (status = 'pending'::text);

CREATE INDEX payments_purpose_subject_id_idx ON public.payments USING btree (purpose, subject_id);

CREATE INDEX payments_user_id_idx ON public.payments USING btree (user_id);

CREATE TRIGGER announce_reservation AFTER INSERT OR UPDATE OF status ON private.reservations FOR EACH ROW EXECUTE FUNCTION private.announce_reservation();

CREATE TRIGGER index_verified_number AFTER INSERT OR DELETE ON private.verified_phones FOR EACH ROW EXECUTE FUNCTION private.index_verified_number();

CREATE TRIGGER withdraw_sms AFTER DELETE OR UPDATE ON private.verified_phones FOR EACH ROW EXECUTE FUNCTION private.withdraw_sms();

CREATE TRIGGER log_admin_write AFTER INSERT OR DELETE OR UPDATE ON public.marketplace_settings FOR EACH ROW WHEN ((pg_trigger_depth() = 0)) EXECUTE FUNCTION private.log_admin_write('
      select
        concat_ws(
          '' '',
          coalesce(
            case
    when new.holds_unverified_listings <> old.holds_unverified_listings
      then case when new.holds_unverified_listings then ''Turned on'' else ''Turned off'' end || '' approval of unverified listers'''' listings''
    when new.requires_verified_number <> old.requires_verified_number
      then case when new.requires_verified_number then ''Turned on'' else ''Turned off'' end || '' the need for a verified number''
    else ''Changed the price of a featured listing''
  end,
            case $4 when ''INSERT'' then ''Added'' when ''UPDATE'' then ''Changed'' else ''Removed'' end
          ),
          NULL,
          ''“'' || (null) || ''”''
        ),
        (null)::uuid
      from (select ($1).*) as old, (select ($2).*) as new, (select ($3).*) as subject
      where true
    ', '{holds_unverified_listings,requires_verified_number,id,created_at,updated_at}');

CREATE TRIGGER refuse_without_sms BEFORE UPDATE ON public.marketplace_settings FOR EACH ROW WHEN ((new.requires_verified_number AND (NOT old.requires_verified_number))) EXECUTE FUNCTION private.refuse_without_sms();

CREATE TRIGGER forget_simulated_payment AFTER UPDATE OF user_id ON public.payments FOR EACH ROW WHEN (((new.user_id IS NULL) AND new.is_simulated)) EXECUTE FUNCTION private.forget_simulated_payment();

CREATE TRIGGER end_reservations_of_deleted BEFORE DELETE ON public.properties FOR EACH ROW EXECUTE FUNCTION private.end_reservations();

CREATE TRIGGER end_reservations_off_market AFTER UPDATE OF status ON public.properties FOR EACH ROW WHEN ((new.status <> ALL (ARRAY['Available'::text, 'Under Offer'::text]))) EXECUTE FUNCTION private.end_reservations();

CREATE TRIGGER index_facets AFTER UPDATE ON public.properties FOR EACH ROW WHEN ((((old.owner_id IS DISTINCT FROM new.owner_id) OR (old.agent_id IS DISTINCT FROM new.agent_id)) OR (old.agency_id IS DISTINCT FROM new.agency_id))) EXECUTE FUNCTION private.index_facets();

CREATE TRIGGER require_verified_numbers BEFORE INSERT OR UPDATE OF status ON public.properties FOR EACH ROW WHEN (((new.status <> ALL (ARRAY['Draft'::text, 'Withdrawn'::text])) AND private.is_browser_request())) EXECUTE FUNCTION private.check_published_numbers();

CREATE TRIGGER tell_of_availability AFTER UPDATE ON public.properties FOR EACH ROW WHEN (((old.published_at IS NOT NULL) AND ((new.status IS DISTINCT FROM old.status) OR (new.confirmed_at IS DISTINCT FROM old.confirmed_at)))) EXECUTE FUNCTION private.tell_of_availability();

CREATE TRIGGER index_changed_contact AFTER INSERT OR DELETE OR UPDATE ON public.property_contacts FOR EACH ROW EXECUTE FUNCTION private.index_changed_contact();

CREATE TRIGGER require_verified_numbers BEFORE INSERT OR UPDATE ON public.property_contacts FOR EACH ROW WHEN (private.is_browser_request()) EXECUTE FUNCTION private.check_published_numbers();

REVOKE ALL ON FUNCTION "private"."abandon_payments"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."announce_reservation"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."availability_link"(uuid, bigint[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."check_published_numbers"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."deliver"(public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."end_placement"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."end_reservations"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."finish_check"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."forget_simulated_payment"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_verified_number"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_changed_contact"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_verified_number"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_same_picture"(private.photo_hashes, private.photo_hashes) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lapse_reservations"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leading_ids"(private.search_filters) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."linked_listings"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lock_subject"(text, bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."next_sms_time"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."open_payment"(text, bigint, bigint, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."own_payment"(text, bigint, private.charge) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."payment_gateway"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."placement_offer"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."placement_refusal"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."published_numbers"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."raise_notice"(uuid, text, text, text, text, text, jsonb, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."random_digits"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refuse_without_sms"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."require_verified_numbers"(uuid, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."send_sms"(uuid, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."settle_payment"(bigint, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."sms_gateway"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."start_placement"(bigint, integer, text, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tell_of_availability"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tell_of_freshness"(uuid, text, bigint[], text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tell_of_message"(public.enquiries, uuid, text, text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."try_sms_budget"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."verified_numbers"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."withdraw_sms"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."admin_payments"(text, text, integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."admin_payments"(text, text, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_payments"(text, text, integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."answer_availability"(text, boolean, bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."answer_availability"(text, boolean, bigint) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."answer_availability"(text, boolean, bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."ask_availability"(bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."ask_availability"(bigint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."ask_availability"(bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."availability_question"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."availability_question"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."availability_question"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."check_payment"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."check_payment"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."check_payment"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."lease_mail"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."lease_mail"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."lease_payment"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."lease_payment"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."make_payment"(text, bigint, bigint, text, text, text, boolean, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."make_payment"(text, bigint, bigint, text, text, text, boolean, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."make_payment"(text, bigint, bigint, text, text, text, boolean, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."move_reservation"(bigint, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."move_reservation"(bigint, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."move_reservation"(bigint, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."own_phones"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."own_phones"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."own_phones"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."payment_quote"(text, bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."payment_quote"(text, bigint) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."payment_quote"(text, bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."queue_payment_check"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."queue_payment_check"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."record_checkout"(text, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."record_checkout"(text, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."record_photo_hashes"(bigint, text[], integer[], integer[], integer[]) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."record_photo_hashes"(bigint, text[], integer[], integer[], integer[]) TO "service_role";

REVOKE ALL ON FUNCTION "public"."record_transaction"(text, text, bigint, text, text, bigint, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."record_transaction"(text, text, bigint, text, text, bigint, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."refund_payment"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."refund_payment"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."refund_payment"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."remove_phone"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."remove_phone"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."remove_phone"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."request_reservation"(bigint, text, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."request_reservation"(bigint, text, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."request_reservation"(bigint, text, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."reservation_page"(integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."reservation_page"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."reservation_page"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."send_phone_code"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."send_phone_code"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."send_phone_code"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."set_gateways"(text, integer, integer, integer, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."set_gateways"(text, integer, integer, integer, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."set_notice_phone"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."set_notice_phone"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_notice_phone"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."start_payment"(text, bigint, bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."start_payment"(text, bigint, bigint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_payment"(text, bigint, bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."verify_phone"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."verify_phone"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."verify_phone"(text) TO "service_role";

REVOKE ALL ("featured_days") ON TABLE "public"."marketplace_settings" FROM "authenticated";

GRANT UPDATE ("featured_days") ON TABLE "public"."marketplace_settings" TO "authenticated";

REVOKE ALL ("featured_price") ON TABLE "public"."marketplace_settings" FROM "authenticated";

GRANT UPDATE ("featured_price") ON TABLE "public"."marketplace_settings" TO "authenticated";

REVOKE ALL ("requires_verified_number") ON TABLE "public"."marketplace_settings" FROM "authenticated";

GRANT UPDATE ("requires_verified_number") ON TABLE "public"."marketplace_settings" TO "authenticated";

insert into private.personal_data (source, link_column, label, leave_out, withheld, kept)
overriding system value
values
  ('private.verified_phones', 'user_id', 'Verified numbers', '{}', NULL, NULL),
  ('private.phone_codes', 'user_id', NULL, '{}', 'A code that proves a number', NULL),
  ('private.reservations', 'user_id', 'Reservations', '{}', NULL, NULL),
  ('private.payment_checks', 'payment_id', NULL, '{}', 'When Paystack is next asked', NULL),
  ('private.availability_links', 'lister_id', NULL, '{token}', NULL, NULL),
  ('private.availability_questions', 'user_id', NULL, '{}', NULL, NULL),
  ('private.placements', 'property_id', NULL, '{}', NULL, NULL);

update private.personal_data
set (label, leave_out, withheld, kept) = row(NULL, '{}', NULL, 'Payments of real money stay in the site''s accounts, without your name.')
where (source::text, link_column::text) = ('payments', 'user_id');

insert into private.vocabulary (phrase, parameter, value)
overriding system value
values
  ('verified number', 'terms', 'verified-number'),
  ('verified phone', 'terms', 'verified-number');

insert into private.scheduled_jobs (function_name, every, last_error)
overriding system value
values
  ('private.abandon_payments', '00:15:00', NULL),
  ('private.lapse_reservations', '00:15:00', NULL);

insert into private.facets (parameter, value, label, sort_order)
overriding system value
values
  ('terms', 'verified-number', 'Verified number', '4');

update private.facets
set (label, sort_order) = row('Allocation note', '10')
where (parameter::text, value::text) = ('documents', 'allocation-note');

update private.facets
set (label, sort_order) = row('Indenture', '8')
where (parameter::text, value::text) = ('documents', 'indenture');

update private.facets
set (label, sort_order) = row('Site plan', '9')
where (parameter::text, value::text) = ('documents', 'site-plan');

update private.facets
set (label, sort_order) = row('Title certificate', '7')
where (parameter::text, value::text) = ('documents', 'title-certificate');

update private.facets
set (label, sort_order) = row('Freehold', '6')
where (parameter::text, value::text) = ('tenure', 'freehold');

update private.facets
set (label, sort_order) = row('Leasehold', '5')
where (parameter::text, value::text) = ('tenure', 'leasehold');
