set local check_function_bodies = off;

DROP POLICY "The two sides read a booking" ON "public"."bookings";

DROP POLICY "The two sides read an enquiry" ON "public"."enquiries";

DROP POLICY "Owners read their own listings, and admins every listing" ON "public"."properties";

DROP POLICY "Listers fingerprint their own listings again" ON "public"."property_imports";

DROP POLICY "Owners read their listings' fingerprints" ON "public"."property_imports";

DROP TRIGGER "index_facets" ON "public"."properties";

ALTER TABLE "public"."bookings" DROP CONSTRAINT "bookings_no_overlap";

DROP FUNCTION "private"."conversation_summary"(private.own_conversations);

DROP FUNCTION "private"."own_conversation"(bigint);

DROP VIEW "private"."own_conversations";

DROP FUNCTION "private"."own_listing_card"(public.properties);

DROP FUNCTION "private"."count_enquiries"(bigint, uuid);

DROP FUNCTION "public"."become_lister"();

DROP FUNCTION "public"."discarded_files"();

DROP FUNCTION "public"."import_listings"(jsonb);

DROP FUNCTION "private"."import_listing"(jsonb);

DROP FUNCTION "public"."lister_counts"();

DROP FUNCTION "public"."own_listing_statuses"(text, text);

DROP FUNCTION "private"."own_listings"(text);

DROP FUNCTION "public"."own_listings_page"(text, text, integer);

DROP FUNCTION "public"."send_enquiry"(uuid, text, text, text, text, bigint, bigint);

CREATE TABLE "private"."agencies" ("id" bigint GENERATED ALWAYS AS IDENTITY NOT NULL, "owner_id" uuid NOT NULL, "name" text NOT NULL, "about" text, "phone" text, "logo_url" text, "created_at" timestamp with time zone NOT NULL DEFAULT now(), CONSTRAINT "agencies_about_check" CHECK ((char_length(about) <= 1000)), CONSTRAINT "agencies_check" CHECK ((logo_url ~ (('^/storage/v1/object/public/logos/'::text || owner_id) || '/[\w-]{1,100}\.png$'::text))), CONSTRAINT "agencies_name_check" CHECK (((char_length(name) <= 120) AND (name ~ '\S'::text))), CONSTRAINT "agencies_owner_id_key" UNIQUE (owner_id), CONSTRAINT "agencies_phone_check" CHECK ((phone ~ '^\+[1-9][0-9]{7,14}$'::text)), CONSTRAINT "agencies_pkey" PRIMARY KEY (id));

ALTER TABLE "private"."agencies" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."agency_invitations" ("agency_id" bigint NOT NULL, "address" text NOT NULL, "expires_at" timestamp with time zone NOT NULL DEFAULT (now() + '14 days'::interval), CONSTRAINT "agency_invitations_address_check" CHECK (((char_length(address) <= 254) AND (address ~ '^[^\s@]+@[^\s@]+\.[^\s@]+$'::text))), CONSTRAINT "agency_invitations_pkey" PRIMARY KEY (agency_id, address));

ALTER TABLE "private"."agency_invitations" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."agency_members" ("user_id" uuid NOT NULL, "agency_id" bigint NOT NULL, "joined_at" timestamp with time zone NOT NULL DEFAULT now(), CONSTRAINT "agency_members_pkey" PRIMARY KEY (user_id));

ALTER TABLE "private"."agency_members" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."leads" ("enquiry_id" bigint NOT NULL, "stage" text, "notes" text, "first_staged_at" timestamp with time zone, "staged_at" timestamp with time zone, CONSTRAINT "leads_pkey" PRIMARY KEY (enquiry_id), CONSTRAINT "leads_stage_check" CHECK ((stage = ANY (ARRAY['contacted'::text, 'viewing'::text, 'offer'::text, 'won'::text, 'lost'::text]))));

ALTER TABLE "private"."leads" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."listing_counts" ("property_id" bigint NOT NULL, "day" date NOT NULL, "shown" integer NOT NULL, "opened" integer NOT NULL, "calls" integer NOT NULL, "whatsapps" integer NOT NULL, CONSTRAINT "listing_counts_pkey" PRIMARY KEY (property_id, day));

ALTER TABLE "private"."listing_counts" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "public"."property_notes" ("property_id" bigint NOT NULL, "notes" text NOT NULL, CONSTRAINT "property_notes_notes_check" CHECK (((char_length(notes) <= 2000) AND (notes ~ '\S'::text))), CONSTRAINT "property_notes_pkey" PRIMARY KEY (property_id));

ALTER TABLE "public"."property_notes" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "public"."site_pages" ("name" text NOT NULL, "body" text NOT NULL, "updated_at" timestamp with time zone NOT NULL DEFAULT now(), CONSTRAINT "site_pages_body_check" CHECK (((char_length(body) <= 60000) AND (body ~ '\S'::text))), CONSTRAINT "site_pages_name_check" CHECK ((name = ANY (ARRAY['terms'::text, 'privacy'::text, 'cookies'::text, 'faq'::text]))), CONSTRAINT "site_pages_pkey" PRIMARY KEY (name));

ALTER TABLE "public"."site_pages" ENABLE ROW LEVEL SECURITY;

CREATE TABLE "public"."site_settings" ("id" boolean NOT NULL DEFAULT true, "logo_url" text, "icon_url" text, "colour" text, "headline" text, "lists_by_invitation" boolean NOT NULL DEFAULT false, CONSTRAINT "site_settings_headline_check" CHECK (((char_length(headline) <= 80) AND (headline ~ '\S'::text))), CONSTRAINT "site_settings_icon_url_check" CHECK ((icon_url ~ '^/storage/v1/object/public/logos/site/[\w-]{1,100}\.png$'::text)), CONSTRAINT "site_settings_id_check" CHECK (id), CONSTRAINT "site_settings_logo_url_check" CHECK ((logo_url ~ '^/storage/v1/object/public/logos/site/[\w-]{1,100}\.png$'::text)), CONSTRAINT "site_settings_pkey" PRIMARY KEY (id));

ALTER TABLE "public"."site_settings" ENABLE ROW LEVEL SECURITY;

ALTER TABLE "public"."bookings" ADD COLUMN "agency_id" bigint;

ALTER TABLE "public"."bookings" ADD COLUMN "is_handed_over" boolean NOT NULL DEFAULT false;

ALTER TABLE "public"."enquiries" ADD COLUMN "phone" text;

ALTER TABLE "public"."enquiries" ADD COLUMN "agency_id" bigint;

ALTER TABLE "public"."properties" ADD COLUMN "agency_id" bigint;

ALTER TYPE "private"."new_enquiry" ADD ATTRIBUTE "agency_id" bigint CASCADE;

ALTER TYPE "private"."new_enquiry" ADD ATTRIBUTE "phone" text CASCADE;

CREATE OR REPLACE FUNCTION private.agency_of(account uuid)
 RETURNS bigint
 LANGUAGE sql
 STABLE
RETURN (SELECT agency_members.agency_id FROM private.agency_members WHERE (agency_members.user_id = agency_of.account));

CREATE OR REPLACE FUNCTION private.area_median(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN (SELECT jsonb_build_object('price', private.like_for_like_price(area_median.listing), 'median', area_figures.median, 'count', area_figures.count) AS jsonb_build_object FROM private.area_figures((area_median.listing).place_id, (area_median.listing).is_sample) area_figures(deal, band, median, low, high, count, ids, advances) WHERE (((area_median.listing).category = 'Residential'::text) AND ((area_median.listing).price IS NOT NULL) AND (area_figures.deal = CASE (area_median.listing).listing_type WHEN 'For Sale'::text THEN 'buy'::text ELSE 'rent'::text END) AND (area_figures.band = private.price_band((area_median.listing).category, (area_median.listing).bedrooms)) AND (area_figures.count >= 5)));

CREATE OR REPLACE FUNCTION private.booking_subject(listing_id bigint, agent bigint)
 RETURNS public.bookings
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  subject public.bookings;
begin
  if listing_id is not null then
    select
      properties.id, owner_id, agency_id, properties.agent_id, properties.title,
      private.listing_card(properties) ->> 'location', viewing_fee,
      coalesce(property_contacts.name, published_agents.name)
    into
      subject.property_id, subject.host_id, subject.agency_id, subject.agent_id, subject.property_title,
      subject.property_location, subject.fee, subject.host_name
    from public.properties
    left join public.property_contacts on property_contacts.property_id = properties.id
    left join private.published_agents on published_agents.id = properties.agent_id
    where properties.id = listing_id
      and status in ('Available', 'Under Offer')
      and private.is_public_listing(properties.id, status);
  else
    select id, private.agent_recipient(id), name, consultation_fee
    into subject.agent_id, subject.host_id, subject.host_name, subject.fee
    from private.published_agents
    where id = agent;
    subject.agency_id := private.agency_of(subject.host_id);
  end if;

  if not private.is_active_lister(subject.host_id) then
    subject.host_id := null;
  end if;
  return subject;
end;
$function$;

CREATE OR REPLACE FUNCTION private.count_enquiries(listing_id bigint)
 RETURNS bigint
 LANGUAGE sql
 STABLE
RETURN (SELECT count(*) AS count FROM public.enquiries WHERE ((enquiries.property_id = count_enquiries.listing_id) AND (enquiries.type = 'user_to_agent'::text)));

CREATE OR REPLACE FUNCTION private.count_own_logos()
 RETURNS bigint
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN (SELECT count(*) AS count FROM private.files_in((auth.uid())::text) files_in(id, bucket_id, name, owner, owner_id, metadata, user_metadata, path_tokens, version, created_at, updated_at, last_accessed_at) WHERE (files_in.bucket_id = 'logos'::text));

CREATE OR REPLACE FUNCTION private.create_account()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  metadata constant jsonb := new.raw_user_meta_data;
  given_name text;
begin
  if jsonb_typeof(metadata -> 'full_name') = 'string' then
    given_name := left(trim(regexp_replace(metadata ->> 'full_name', '\s+', ' ', 'g')), 120);
  end if;

  insert into public.profiles (id, full_name)
  values (new.id, nullif(given_name, ''))
  on conflict (id) do update
  set full_name = excluded.full_name;

  insert into public.profile_details (user_id, phone, newsletter)
  values (
    new.id,
    substring(metadata ->> 'phone' from '^\+[1-9][0-9]{7,14}$'),
    coalesce(metadata -> 'newsletter' = 'true', false)
  )
  on conflict (user_id) do update
  set phone = excluded.phone, newsletter = excluded.newsletter;

  insert into public.user_roles (user_id, role)
  values (
    new.id,
    case when metadata ->> 'role' = 'landlord' and not private.lists_by_invitation() then 'landlord' else 'user' end
  )
  on conflict (user_id) do update
  set role = excluded.role;

  return new;
end;
$function$;

CREATE OR REPLACE FUNCTION private.date_site_page()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
begin
  new.updated_at := now();
  return new;
end;
$function$;

CREATE OR REPLACE FUNCTION private.enquiry_as_text(enquiry public.enquiries)
 RETURNS text
 LANGUAGE sql
 STABLE
RETURN concat_ws('
'::text, ('Property: '::text || private.one_line((enquiry).property_title)), ('Location: '::text || private.one_line((enquiry).property_location)), ('Phone: '::text || (enquiry).phone), ('Subject: '::text || (enquiry).subject), '', private.quoted_for_mail((enquiry).message));

CREATE OR REPLACE FUNCTION private.enquiry_fault(enquiry public.enquiries, shortest integer)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN (COALESCE((enquiry).name, ''::text) = ''::text) THEN 'Name is required'::text WHEN (char_length((enquiry).name) > 120) THEN 'Name must be at most 120 characters'::text WHEN (COALESCE((enquiry).email, ''::text) = ''::text) THEN 'Email is required'::text WHEN ((char_length((enquiry).email) > 254) OR ((enquiry).email !~ '^[a-z0-9.!#$%&''*+/=?^_`{|}~-]+@([a-z0-9-]+\.)+[a-z][a-z0-9-]+$'::text)) THEN 'Invalid email format'::text WHEN ((enquiry).phone !~ '^\+[1-9][0-9]{7,14}$'::text) THEN 'Invalid phone format'::text WHEN (COALESCE((enquiry).subject, ''::text) = ''::text) THEN 'Subject is required'::text WHEN (char_length((enquiry).subject) > 200) THEN 'Subject must be at most 200 characters'::text WHEN (COALESCE((enquiry).message, ''::text) = ''::text) THEN 'Message is required'::text WHEN (char_length((enquiry).message) < shortest) THEN format('Message must be at least %s characters'::text, shortest) WHEN (char_length((enquiry).message) > 5000) THEN 'Message must be at most 5,000 characters'::text ELSE NULL::text END;

CREATE OR REPLACE FUNCTION private.facets_of(listing public.properties)
 RETURNS text[]
 LANGUAGE sql
 IMMUTABLE
RETURN array_remove((ARRAY[CASE WHEN ((listing).viewing_fee = 0) THEN 'no-viewing-fee'::text ELSE NULL::text END, CASE WHEN (COALESCE(((listing).commission)::numeric, (listing).commission_months, (listing).commission_percent) = (0)::numeric) THEN 'no-commission'::text ELSE NULL::text END, CASE WHEN COALESCE((listing).is_from_owner, ((num_nonnulls((listing).agent_id, (listing).agency_id) = 0) AND (COALESCE(((listing).commission)::numeric, (listing).commission_months, (listing).commission_percent, (0)::numeric) = (0)::numeric))) THEN 'owner'::text ELSE NULL::text END, lower((listing).tenure)] || ARRAY(SELECT replace(lower(unnest((listing).land_documents)), ' '::text, '-'::text) AS replace)), NULL::text);

CREATE OR REPLACE FUNCTION private.follow_agency_leads()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.follow_agency_listings()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  founder constant uuid := (select owner_id from private.agency_profiles where id = coalesce(new.agency_id, old.agency_id));
begin
  if tg_op = 'INSERT' and new.user_id = founder then
    update public.properties set agency_id = new.agency_id where owner_id = founder;
    update public.bookings set agency_id = new.agency_id where host_id = founder;
  elsif tg_op = 'DELETE' and founder is not null then
    update public.properties
    set owner_id = founder, request_key = null
    where (owner_id, agency_id) = (old.user_id, old.agency_id);

    perform private.pass_bookings(
      array(select id from public.bookings where (host_id, agency_id) = (old.user_id, old.agency_id)), founder
    );
  end if;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.follow_assignment()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.pass_listing_leads(new.id, old.owner_id, new.owner_id);
  perform private.pass_contact(new, old.owner_id);
  perform private.pass_bookings(
    array(select id from public.bookings where property_id = new.id and private.is_upcoming(bookings)), new.owner_id
  );

  -- Two agents may each have imported the same row.
  update public.property_imports as moved
  set
    owner_id = new.owner_id,
    fingerprint = case
      when exists (select from public.property_imports where (owner_id, fingerprint) = (new.owner_id, moved.fingerprint))
      then 'listing ' || new.id
      else fingerprint
    end
  where property_id = new.id
    and owner_id <> new.owner_id;

  if private.is_suspended(old.owner_id) or private.is_suspended(new.owner_id) then
    perform private.index_listing(new.id);
  end if;
  return null;
end;
$function$;

CREATE OR REPLACE FUNCTION private.hold_agency_of(account uuid)
 RETURNS bigint
 LANGUAGE plpgsql
AS $function$
begin
  return (select agency_id from private.agency_members where user_id = account for share);
end;
$function$;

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
end;
$function$;

CREATE OR REPLACE FUNCTION private.is_crawler()
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (((NULLIF(current_setting('request.headers'::text, true), ''::text))::jsonb ->> 'user-agent'::text) ~* '(?<!cu)bot\M|crawl|spider|slurp|lighthouse|inspectiontool|googleother|externalhit|preview|https?://'::text);

CREATE OR REPLACE FUNCTION private.is_listing_file(bucket text, object_path text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (EXISTS (SELECT FROM private.listings_showing(is_listing_file.bucket, is_listing_file.object_path) listings_showing(listing_id)));

CREATE OR REPLACE FUNCTION private.is_others_file(bucket text, object_path text)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (
    select from private.listings_showing(bucket, object_path) where not private.owns_listing(listing_id)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.is_own_contact(account uuid, name text, numbers text[])
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (EXISTS (SELECT FROM (public.profiles JOIN public.profile_details ON ((profile_details.user_id = profiles.id))) WHERE ((profiles.id = is_own_contact.account) AND ((profile_details.phone = ANY (is_own_contact.numbers)) OR (string_to_array(private.fold(is_own_contact.name), ' '::text) && string_to_array(private.fold(profiles.full_name), ' '::text))))));

CREATE OR REPLACE FUNCTION private.keep_listing_record()
 RETURNS trigger
 LANGUAGE plpgsql
AS $function$
begin
  new.owner_id := case when old.agency_id is null then new.owner_id else old.owner_id end;
  new.agency_id := old.agency_id;
  new.image_url := old.image_url;
  new.latitude := old.latitude;
  new.longitude := old.longitude;
  new.is_sample := coalesce(old.is_sample, false);
  new.version := coalesce(old.version, 1);
  new.created_at := coalesce(old.created_at, now());
  new.updated_at := now();
  new.published_at := old.published_at;

  -- Whatever date a lister sends, it means "still available now".
  if new.confirmed_at is distinct from old.confirmed_at then
    new.confirmed_at := now();
  end if;

  return new;
end;
$function$;

CREATE OR REPLACE FUNCTION private.leave_agency()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from private.agencies where owner_id = old.id;
  delete from private.agency_members where user_id = old.id;
  return old;
end;
$function$;

CREATE OR REPLACE FUNCTION private.leave_conversations()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  -- Nobody could read these again.
  delete from public.enquiries
  where type = 'user_to_agent'
    and (sender_id = old.id or recipient_id = old.id)
    and coalesce(sender_id, old.id) = coalesce(recipient_id, old.id);

  delete from public.enquiry_replies
  where author_id = old.id
    and enquiry_id in (select id from public.enquiries where sender_id = old.id);

  update public.notifications
  set message = 'Message from someone who has closed their account'
  where user_id <> old.id
    and metadata -> 'enquiry_id' in (
      select to_jsonb(id)
      from public.enquiries
      where sender_id = old.id
        or recipient_id = old.id
    );

  update public.enquiries
  set
    has_sender_left = true,
    fingerprint = gen_random_uuid(),
    name = 'Closed account',
    email = '',
    phone = null,
    subject = coalesce('Inquiry about ' || property_title, 'Inquiry'),
    message = 'Their messages were removed when they closed their account.'
  where sender_id = old.id;

  update public.enquiries
  set recipient_name = null
  where recipient_id = old.id;
  return old;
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

CREATE OR REPLACE FUNCTION private.lists_by_invitation()
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN (SELECT site_settings.lists_by_invitation FROM public.site_settings);

CREATE OR REPLACE FUNCTION private.luminance(colour text)
 RETURNS double precision
 LANGUAGE sql
 IMMUTABLE
RETURN (SELECT sum((channels.weight * CASE WHEN (byte.level <= (0.04045)::double precision) THEN (byte.level / (12.92)::double precision) ELSE (((byte.level + (0.055)::double precision) / (1.055)::double precision) ^ (2.4)::double precision) END)) AS sum FROM (unnest('{0.2126,0.7152,0.0722}'::double precision[]) WITH ORDINALITY channels(weight, place) CROSS JOIN LATERAL (SELECT ((get_byte(decode(substr(luminance.colour, 2), 'hex'::text), ((channels.place)::integer - 1)))::double precision / (255.0)::double precision) AS "?column?") byte(level)));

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
  )::text || coalesce(enquiry.phone, ''));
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
    property_id, property_title, property_location, property_price, recipient_name, form_link,
    phone, agency_id
  )
  values (
    enquiry.fingerprint,
    case when enquiry.recipient_id is null then 'user_to_admin' else 'user_to_agent' end,
    enquiry.sender_id, enquiry.recipient_id, enquiry.name, enquiry.email, enquiry.subject,
    enquiry.message, enquiry.agent_id, enquiry.property_id, enquiry.property_title,
    enquiry.property_location, enquiry.property_price, enquiry.recipient_name, enquiry.form_link,
    enquiry.phone, case when enquiry.recipient_id is not null then enquiry.agency_id end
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

CREATE OR REPLACE FUNCTION private.own_interest(since date, listing_id bigint, agent uuid)
 RETURNS TABLE(property_id bigint, lister uuid, day date, shown integer, opened integer, calls integer, whatsapps integer, enquiries integer, viewings integer)
 LANGUAGE sql
 STABLE
AS $function$
  select *
  from (
    select id, owner_id, day, shown, opened, calls, whatsapps, 0, 0
    from public.properties
    join private.listing_counts on property_id = id
    where owner_id = auth.uid() or agency_id = (select private.owned_agency())
    union all
    select property_id, recipient_id, private.ghana_day(created_at), 0, 0, 0, 0, 1, 0
    from private.enquiry_times
    where recipient_id = auth.uid() or agency_id = (select private.owned_agency())
    union all
    select property_id, host_id, private.ghana_day(created_at), 0, 0, 0, 0, 0, 1
    from public.bookings
    where host_id = auth.uid() or agency_id = (select private.owned_agency())
  ) as interest (property_id, lister, day)
  where day >= since
    and (listing_id is null or property_id = listing_id)
    and (agent is null or lister = agent);
$function$;

CREATE OR REPLACE FUNCTION private.own_invitations()
 RETURNS SETOF private.agency_invitations
 LANGUAGE sql
 STABLE
AS $function$
  select invitations.*
  from private.agency_invitations as invitations
  join auth.users on lower(email) = address and email_confirmed_at is not null
  join private.agency_profiles as agency on agency.id = agency_id and is_public
  where users.id = auth.uid()
    and expires_at > now();
$function$;

CREATE OR REPLACE FUNCTION private.own_listings(search text, agent uuid DEFAULT NULL::uuid)
 RETURNS TABLE(id bigint, status text, filters text[])
 LANGUAGE sql
 STABLE
AS $function$
  with asked as materialized (
    select string_to_array(private.fold(left(coalesce(search, ''), 200)), ' ') as words
  )
  select
    listing.id,
    listing.status,
    array['all', replace(lower(listing.status), ' ', '-')] || case
      when private.freshness(listing.status, listing.is_sample, listing.confirmed_at) <> 'fresh'
        and not private.is_hidden_listing(listing.id)
      then array['unconfirmed']
    end
  from public.properties as listing
  cross join asked
  left join private.place_paths as place on place.id = listing.place_id
  where (listing.owner_id = auth.uid() or listing.agency_id = (select private.owned_agency()))
    and (agent is null or listing.owner_id = agent)
    and (
      cardinality(words) = 0
      or private.fold(concat_ws(' ', listing.title, listing.reference, listing.location, place.label))
        like all (array(select '%' || word || '%' from unnest(words) as word))
    );
$function$;

CREATE OR REPLACE FUNCTION private.owned_agency()
 RETURNS bigint
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return (select id from private.agencies where owner_id = auth.uid());
end;
$function$;

CREATE OR REPLACE FUNCTION private.keeps(lister uuid, agency bigint)
 RETURNS boolean
 LANGUAGE sql
 STABLE
RETURN ((lister = auth.uid()) OR (agency = private.owned_agency()));

CREATE OR REPLACE FUNCTION private.is_others_video(address text)
 RETURNS boolean
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN ((private.file_at(address) !~~ 'listing-videos/samples/%'::text) AND (EXISTS (SELECT FROM (public.property_videos JOIN public.properties ON ((properties.id = property_videos.property_id))) WHERE ((private.file_at(property_videos.url) = private.file_at(is_others_video.address)) AND (private.keeps(properties.owner_id, properties.agency_id) IS NOT TRUE)))));

CREATE OR REPLACE FUNCTION private.moderation_of(listing_id bigint)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN (SELECT (jsonb_build_object('state', CASE WHEN moderation.is_hidden THEN 'hidden'::text WHEN moderation.is_held THEN 'held'::text ELSE 'suspended'::text END, 'reason', moderation.hidden_reason) || jsonb_strip_nulls(jsonb_build_object('changes', CASE WHEN moderation.is_held THEN approved.changes ELSE NULL::text[] END))) FROM ((public.properties LEFT JOIN public.property_moderation moderation ON ((moderation.property_id = properties.id))) LEFT JOIN private.approved_listings approved ON ((approved.property_id = properties.id))) WHERE ((properties.id = moderation_of.listing_id) AND private.is_hidden_listing(properties.id) AND (private.keeps(properties.owner_id, properties.agency_id) OR private.is_admin())));

CREATE OR REPLACE FUNCTION private.own_listing_card(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN (private.listing_card(listing) || jsonb_build_object('reference', (listing).reference, 'listerId', (listing).owner_id, 'confirmedAt', (listing).confirmed_at, 'freshness', private.freshness((listing).status, (listing).is_sample, (listing).confirmed_at), 'moderation', private.moderation_of((listing).id), 'isComplete', private.is_complete(listing), 'favorites', (SELECT count(*) AS count FROM public.favorites WHERE (favorites.property_id = (own_listing_card.listing).id)), 'enquiries', private.count_enquiries((listing).id), 'bookings', (SELECT count(*) AS count FROM public.bookings WHERE (bookings.property_id = (own_listing_card.listing).id))));

CREATE OR REPLACE FUNCTION private.owns_listing(listing_id bigint)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (
    select
    from public.properties
    where id = listing_id
      and private.keeps(owner_id, agency_id)
  );
end;
$function$;

CREATE OR REPLACE FUNCTION private.pass_bookings(booking_ids bigint[], agent uuid)
 RETURNS void
 LANGUAGE plpgsql
AS $function$
declare
  booking public.bookings;
begin
  perform private.withdraw_notices(host_id, jsonb_build_object('booking_id', id))
  from public.bookings
  where id = any (booking_ids);

  for booking in
    update public.bookings
    set
      host_id = agent,
      host_name = coalesce(
        (select name from private.published_contacts where user_id = agent),
        (select name from private.agency_profiles where id = agency_id)
      ),
      is_handed_over = true
    where id = any (booking_ids)
      and tenant_id is distinct from agent
    returning *
  loop
    continue when not private.is_upcoming(booking);
    perform private.tell_of_booking(booking, agent, 'handed_over', 'Now yours', 'This appointment is now in your diary.');
    perform private.tell_of_booking(
      booking, booking.tenant_id, 'handed_over', 'New host',
      'Another agent of the same agency will keep this appointment, at the same time: ' || booking.host_name || '.'
    );
  end loop;
end;
$function$;

CREATE OR REPLACE FUNCTION private.pass_contact(listing public.properties, last_agent uuid)
 RETURNS void
 LANGUAGE sql
AS $function$
  update public.property_contacts as contact
  set (name, phone, whatsapp, email) = (
    select name, phone, whatsapp, email
    from (
      select 1 as turn, name, phone, whatsapp, email from private.published_contacts where user_id = listing.owner_id
      union all
      select 2, name, phone, null, null from private.agency_profiles where id = listing.agency_id
    ) as published
    order by coalesce(published.phone, published.whatsapp) is null, turn
    limit 1
  )
  where property_id = listing.id
    and not private.is_own_contact(listing.owner_id, null, array[contact.phone, contact.whatsapp])
    and (
      private.is_own_contact(last_agent, contact.name, array[contact.phone, contact.whatsapp])
      or exists (
        select
        from private.published_contacts as theirs
        where user_id = last_agent
          and array[private.fold(theirs.name), theirs.phone, theirs.whatsapp, theirs.email]
            && array[private.fold(contact.name), contact.phone, contact.whatsapp, contact.email]
      )
    );
$function$;

CREATE OR REPLACE FUNCTION private.pass_leads(lead_ids bigint[], agent uuid)
 RETURNS void
 LANGUAGE sql
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION private.prune_invitations()
 RETURNS void
 LANGUAGE sql
AS $function$
  delete from private.agency_invitations where expires_at <= now();
$function$;

CREATE OR REPLACE FUNCTION private.prune_listing_counts()
 RETURNS void
 LANGUAGE sql
AS $function$
  delete from private.listing_counts where day < private.ghana_day(now()) - 400;
$function$;

CREATE OR REPLACE FUNCTION private.require_agency_owner()
 RETURNS bigint
 LANGUAGE plpgsql
 STABLE
AS $function$
begin
  perform private.refuse_suspended_user();

  if private.owned_agency() is null or not private.is_lister() then
    raise sqlstate 'PT403' using message = 'Only the owner of an agency can do this.';
  end if;
  return private.owned_agency();
end;
$function$;

CREATE OR REPLACE FUNCTION private.require_own_agent(agent uuid)
 RETURNS bigint
 LANGUAGE plpgsql
AS $function$
begin
  if private.require_agency_owner() is distinct from private.hold_agency_of(agent)
    or not private.is_active_lister(agent)
  then
    raise sqlstate 'PT404' using message = 'That agent is not working in your agency.';
  end if;
  return private.owned_agency();
end;
$function$;

CREATE OR REPLACE FUNCTION private.review_stored_picture()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  -- Storage also updates a file's row when it is read.
  if (old.bucket_id, old.name, old.metadata ->> 'eTag')
    is distinct from (new.bucket_id, new.name, new.metadata ->> 'eTag')
  then
    perform private.review_change(listing_id, tg_when)
    from private.listings_showing(new.bucket_id, new.name);
  end if;
  return new;
end;
$function$;

CREATE OR REPLACE FUNCTION private.site_page(page_name text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN jsonb_build_object('found', true, 'data', (SELECT jsonb_build_object('body', site_pages.body, 'date', (site_pages.updated_at)::date) AS jsonb_build_object FROM public.site_pages WHERE (site_pages.name = site_page.page_name)));

CREATE OR REPLACE FUNCTION private.stamp_listing()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.agent_id := private.agent_id_of(new.owner_id);
  if tg_op = 'INSERT' then
    new.agency_id := private.hold_agency_of(new.owner_id);
  end if;

  if new.status not in ('Draft', 'Withdrawn') then
    new.published_at := coalesce(new.published_at, now());
    new.confirmed_at := coalesce(new.confirmed_at, now());
  end if;

  -- A change made by another trigger, such as a new cover, is no conflict for an open editor.
  if tg_op = 'UPDATE' and pg_trigger_depth() = 1 then
    new.version := old.version + 1;
    new.updated_at := now();

    if new.status in ('Available', 'Under Offer') and new.status <> old.status then
      new.confirmed_at := now();
    end if;
  end if;

  return new;
end;
$function$;

CREATE OR REPLACE FUNCTION private.withdraw_notices(recipient uuid, about jsonb)
 RETURNS void
 LANGUAGE sql
AS $function$
  delete from public.notifications where user_id = recipient and metadata @> about;
$function$;

CREATE OR REPLACE FUNCTION public.agency_page(agency text, page text DEFAULT ''::text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  profile private.agency_profiles;
  ids bigint[];
  details jsonb;
begin
  select * into profile
  from private.agency_profiles
  where id = substring(agency from '^[1-9][0-9]{0,17}$')::bigint
    and is_public;

  if not found then
    return '{"found": false, "title": "Agency not found", "data": null}';
  end if;

  ids := array(
    select id
    from public.properties
    join private.search_entries as entry on property_id = id
    where agency_id = profile.id
    order by entry.published_at desc, id desc
  );

  select figures || jsonb_build_object(
    'id', profile.id,
    'name', profile.name,
    'about', profile.about,
    'phone', profile.phone,
    'logoUrl', profile.logo_url,
    'agents', array(
      select private.bookable_agent(published_agents)
      from private.agency_agents
      join private.published_agents on published_agents.id = private.agent_id_of(user_id)
      where agency_id = profile.id
      order by joined_at, user_id
    ),
    'otherAgents', array(
      select name
      from private.agency_agents
      where agency_id = profile.id
        and private.agent_id_of(user_id) is null
        and not private.is_suspended(user_id)
        and name not like '%@%'
      order by joined_at, user_id
    ),
    'listings', private.listing_cards(ids[skipped + 1:skipped + size])
  )
  into details
  from private.paging(cardinality(ids), substring(page from '^[1-9][0-9]{0,5}$')::integer, 12);

  return jsonb_build_object(
    'found', true,
    'title', profile.name,
    'description', coalesce(left(private.one_line(profile.about), 200), 'The agents and listings of ' || profile.name),
    'image', profile.logo_url,
    'jsonLd', jsonb_strip_nulls(jsonb_build_object(
      '@context', 'https://schema.org', '@type', 'RealEstateAgent',
      'name', profile.name, 'description', profile.about, 'telephone', profile.phone
    )),
    'data', details
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.answer_invitation(agency bigint, accepts boolean)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION public.apply_sign_up_choices(lists_property boolean, wants_newsletter boolean)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.refuse_suspended_user();

  update public.user_roles
  set role = 'landlord'
  where user_id = auth.uid()
    and role = 'user'
    and lists_property
    and not private.lists_by_invitation();

  update public.profile_details
  set newsletter = true
  where user_id = auth.uid()
    and wants_newsletter;
$function$;

CREATE OR REPLACE FUNCTION public.assign_listings(listing_ids bigint[], agent uuid)
 RETURNS integer
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  agency constant bigint := private.require_own_agent(agent);
begin
  if cardinality(listing_ids) > 100 then
    raise sqlstate 'PT413' using message = 'Assign at most 100 listings at a time.';
  end if;

  update public.properties
  set owner_id = agent, request_key = null
  where id = any (listing_ids)
    and agency_id = agency
    and owner_id <> agent;

  if found and agent <> auth.uid() and private.try_rate('assignment notices', agent::text, 1, '10 minutes') then
    perform private.raise_notice(agent, 'listings_assigned', 'You are in charge of more listings', '/dashboard/properties');
  end if;
  return (select count(*) from public.properties where id = any (listing_ids) and (agency_id, owner_id) = (agency, agent));
exception when unique_violation then
  raise sqlstate 'PT409' using message = 'That agent has a listing of their own with the same reference. Change one of them.';
end;
$function$;

CREATE OR REPLACE FUNCTION public.become_lister()
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.refuse_suspended_user();
  if private.lists_by_invitation() and not private.is_lister() then
    raise sqlstate 'PT403' using message = 'Listing on this site is by invitation.';
  end if;

  update public.user_roles
  set role = 'landlord'
  where user_id = auth.uid()
    and role = 'user';
end;
$function$;

CREATE OR REPLACE FUNCTION public.cancel_invitation(email text)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.require_agency_owner();

  delete from private.agency_invitations
  where (agency_id, address) = (private.owned_agency(), lower(email));
$function$;

CREATE OR REPLACE FUNCTION public.close_agency()
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  agency constant bigint := private.require_agency_owner();
begin
  perform public.remove_agent(user_id) from private.agency_members where agency_id = agency and user_id <> auth.uid();
  delete from private.agencies where id = agency;
end;
$function$;

CREATE OR REPLACE FUNCTION public.confirm_listings(listing_ids bigint[])
 RETURNS integer
 LANGUAGE sql
BEGIN ATOMIC
 SELECT private.require_lister() AS require_lister;
 WITH confirmed AS (
          UPDATE public.properties SET confirmed_at = now()
           WHERE ((properties.id = ANY (confirm_listings.listing_ids)) AND private.keeps(properties.owner_id, properties.agency_id) AND (properties.status = ANY (ARRAY['Available'::text, 'Under Offer'::text])))
           RETURNING properties.id
         )
  SELECT (count(*))::integer AS count
    FROM confirmed;
END;

CREATE OR REPLACE FUNCTION public.cookies_page()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN private.site_page('cookies'::text);

CREATE OR REPLACE FUNCTION public.count_interest(shown bigint[] DEFAULT '{}'::bigint[], opened bigint[] DEFAULT '{}'::bigint[], calls bigint[] DEFAULT '{}'::bigint[], whatsapps bigint[] DEFAULT '{}'::bigint[])
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  ids constant bigint[] := shown || opened || calls || whatsapps;
begin
  if cardinality(ids) > 200 then
    raise sqlstate 'PT413' using message = 'Report at most 200 listings at a time.';
  end if;

  insert into private.listing_counts as counts
  select
    id, private.ghana_day(now()),
    (id = any (count_interest.shown) is true)::integer, (id = any (count_interest.opened) is true)::integer,
    (id = any (count_interest.calls) is true)::integer, (id = any (count_interest.whatsapps) is true)::integer
  from public.properties
  where id = any (ids)
    and private.is_crawler() is not true
    and private.is_public_listing(id, status)
    and (owner_id = auth.uid() or agency_id = private.agency_of(auth.uid())) is not true
  -- So that two reports cannot wait for each other.
  order by id
  on conflict (property_id, day) do update
  set (shown, opened, calls, whatsapps) = (
    counts.shown + excluded.shown, counts.opened + excluded.opened,
    counts.calls + excluded.calls, counts.whatsapps + excluded.whatsapps
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.delete_listings(listing_ids bigint[])
 RETURNS jsonb
 LANGUAGE sql
BEGIN ATOMIC
 SELECT private.require_lister() AS require_lister;
 WITH deleted AS (
          DELETE FROM public.properties
           WHERE ((properties.id = ANY (delete_listings.listing_ids)) AND private.keeps(properties.owner_id, properties.agency_id) AND (properties.status = ANY (ARRAY['Draft'::text, 'Withdrawn'::text])))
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

CREATE OR REPLACE FUNCTION public.discarded_files()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return to_jsonb(array(
    select jsonb_build_object('bucket', files.bucket_id, 'path', files.name)
    from private.discarded_folders as folders
    cross join private.files_in(folders.name) as files
    -- An agency keeps the pictures that a former agent took.
    where not private.is_listing_file(files.bucket_id, files.name)
    limit 100
  ));
end;
$function$;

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
           WHERE (pin.property_id = listing.id)), 'notes', ( SELECT property_notes.notes
            FROM public.property_notes
           WHERE (property_notes.property_id = listing.id)), 'videos', to_jsonb(ARRAY( SELECT jsonb_build_object('url', video.url, 'title', video.title) AS jsonb_build_object
            FROM public.property_videos video
           WHERE (video.property_id = listing.id)
           ORDER BY video.sort_order))) parts(parts))
      CROSS JOIN LATERAL jsonb_concat(own.columns, parts.parts) fields(fields))
   WHERE ((listing.id = editable_listing.listing_id) AND private.keeps(listing.owner_id, listing.agency_id));
END;

CREATE OR REPLACE FUNCTION public.faq_page()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN private.site_page('faq'::text);

CREATE OR REPLACE FUNCTION public.import_listings(listings jsonb)
 RETURNS jsonb
 LANGUAGE sql
BEGIN ATOMIC
 SELECT private.begin_import(jsonb_array_length(listings), private.is_lister()) AS begin_import;
 SELECT to_jsonb(ARRAY( SELECT private.import_listing(batch.item, ( SELECT private.owned_agency() AS owned_agency)) AS import_listing
            FROM jsonb_array_elements(import_listings.listings) WITH ORDINALITY batch(item, turn)
           ORDER BY batch.turn)) AS to_jsonb;
END;

CREATE OR REPLACE FUNCTION public.invite_agent(email text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION public.list_conversations(box text, page integer DEFAULT 1, page_size integer DEFAULT 10, listing_id bigint DEFAULT NULL::bigint, only_awaiting_reply boolean DEFAULT false)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with matches as (
    select id, last_message_at
    from private.own_conversations as own
    where (
        own.box = list_conversations.box
        or (list_conversations.box = 'personal' and own.box <> 'support')
      )
      and case when listing_id is null then is_listed else (enquiry).property_id = listing_id end
      and (is_awaiting_reply or not only_awaiting_reply)
  )
  select figures || jsonb_build_object(
    'items', to_jsonb(array(
      select private.conversation_summary(private.own_conversation(id))
      from (
        select *
        from matches
        order by last_message_at desc, id desc
        limit paging.size
        offset paging.skipped
      ) as shown
      order by last_message_at desc, id desc
    ))
  )
  from private.paging(
    (select count(*) from matches), page, least(greatest(page_size, 1), 50)
  ) as paging;
$function$;

CREATE OR REPLACE FUNCTION public.list_leads(show text DEFAULT 'open'::text, search text DEFAULT ''::text, page integer DEFAULT 1, agent uuid DEFAULT NULL::uuid, page_size integer DEFAULT 20)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION public.lister_counts()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN (SELECT jsonb_build_object('listings', count(*), 'unconfirmed', count(*) FILTER (WHERE ('unconfirmed'::text = ANY (own_listings.filters))), 'requests', (SELECT count(*) AS count FROM public.bookings WHERE ((bookings.host_id = auth.uid()) AND (bookings.status = 'Pending'::text) AND private.is_upcoming(bookings.*)))) AS jsonb_build_object FROM private.own_listings(''::text) own_listings(id, status, filters));

CREATE OR REPLACE FUNCTION public.listing_page(listing_id text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  wanted_id constant bigint := substring(listing_id from '^[1-9][0-9]{0,17}$');
  listing public.properties;
  details jsonb;
begin
  select * into listing
  from public.properties
  where id = wanted_id
    and (private.is_public_listing(id, status) or private.keeps(owner_id, agency_id) or private.is_admin());

  if not found then
    return jsonb_build_object(
      'found', false,
      'title', 'Property not found',
      'description', null,
      'image', null,
      'jsonLd', null,
      'data', null
    );
  end if;

  details := private.listing_card(listing)
    || private.listing_whereabouts(listing)
    || private.listing_media(listing)
    || private.listing_terms(listing)
    || private.listing_people(listing)
    || jsonb_build_object(
      'description', listing.description,
      'furnishing', listing.furnishing,
      'amenities', listing.amenities,
      'reference', listing.reference,
      'confirmedAt', listing.confirmed_at,
      'isPublic', private.is_public_listing(listing.id, listing.status),
      'moderation', private.moderation_of(listing.id),
      'priceHistory', private.price_history(listing),
      'neighbourhoodMedian', private.neighbourhood_median(listing),
      'exchangeRates', private.stated_exchange_rates(),
      'allOffers', private.offers_of(listing.id),
      'areaPage', (
        select jsonb_build_object('name', name, 'slug', slug)
        from private.search_entries
        join public.places on places.id = search_entries.place_id
        where property_id = listing.id
      ),
      'similar', private.listing_cards(private.similar_listing_ids(listing))
    );

  return jsonb_build_object(
    'found', true,
    'title', listing.title,
    'description', private.listing_preview_text(details),
    'image', private.preview_image(listing.id),
    'jsonLd', private.listing_json_ld(details),
    'data', details
  );
end;
$function$;

CREATE OR REPLACE FUNCTION public.listing_reviews(listing_id bigint, page integer DEFAULT 1)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with listing as (
    select id, owner_id, agency_id, private.is_public_listing(id, status) as is_public
    from public.properties
    where id = listing_id
      and (private.is_public_listing(id, status) or private.keeps(owner_id, agency_id) or private.is_admin())
  ),
  shown as not materialized (
    select reviews as review, id, rating, created_at
    from public.reviews
    where property_id = (select id from listing)
      and not is_hidden
  ),
  summary as (
    select count(*) as total, round(avg(rating), 1) as average
    from shown
  )
  select figures || jsonb_build_object(
    'average', average,
    'reviews', to_jsonb(array(
      select private.review_card(review)
      from shown
      order by created_at desc, id desc
      limit size offset skipped
    )),
    'own', (
      select private.review_card(reviews)
      from public.reviews
      where property_id = (select id from listing)
        and user_id = auth.uid()
    ),
    'isOwnListing', exists (select from listing where owner_id = auth.uid() or agency_id = private.agency_of(auth.uid())),
    'isPublic', exists (select from listing where is_public)
  )
  from summary
  cross join private.paging(total, page, 5);
$function$;

CREATE OR REPLACE FUNCTION public.own_listing_statuses(search text, show text, agent uuid DEFAULT NULL::uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN (SELECT COALESCE(jsonb_object_agg(own_listings.id, own_listings.status), '{}'::jsonb) AS "coalesce" FROM private.own_listings(own_listing_statuses.search, own_listing_statuses.agent) own_listings(id, status, filters) WHERE (own_listing_statuses.show = ANY (own_listings.filters)));

CREATE OR REPLACE FUNCTION public.own_listings_page(search text, show text, page integer, agent uuid DEFAULT NULL::uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with found as materialized (
    select * from private.own_listings(search, agent)
  ),
  paging as (
    select * from private.paging((select count(*) from found where show = any (filters)), page, 20)
  ),
  listed as (
    select id
    from found
    where show = any (filters)
    order by id desc
    limit (select size from paging) offset (select skipped from paging)
  )
  select figures || jsonb_build_object(
    'listings', array(
      select private.own_listing_card(properties)
      from listed
      join public.properties using (id)
      order by id desc
    ),
    'counts', (
      select coalesce(jsonb_object_agg(name, listings), '{}')
      from (
        select name, count(*) as listings from found, unnest(filters) as name group by name
      ) as counted
    )
  )
  from paging;
$function$;

CREATE OR REPLACE FUNCTION public.performance_page(days integer DEFAULT 30, page integer DEFAULT 1, listing_id bigint DEFAULT NULL::bigint, agent uuid DEFAULT NULL::uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with period as (
    select private.ghana_day(now()) - span + 1 as since, span, ceil(span / 30.0)::integer as step
    from least(greatest(days, 1), 390) as span
  ),
  sums as materialized (
    select
      property_id, lister, turn,
      grouping(property_id, lister, turn) as level,
      sum(opened) as opened,
      jsonb_build_object(
        'shown', coalesce(sum(shown), 0), 'opened', coalesce(sum(opened), 0),
        'calls', coalesce(sum(calls), 0), 'whatsapps', coalesce(sum(whatsapps), 0),
        'enquiries', coalesce(sum(enquiries), 0), 'viewings', coalesce(sum(viewings), 0)
      ) as counts
    from period
    cross join private.own_interest(since, listing_id, agent)
    cross join lateral (select (day - since) / step) as steps (turn)
    group by grouping sets ((), (property_id), (lister), (turn))
  ),
  nothing as (
    select jsonb_object_agg(name, 0) as counts
    from unnest('{shown,opened,calls,whatsapps,enquiries,viewings}'::text[]) as name
  ),
  listings as materialized (
    select id, owner_id, counts, row_number() over (order by opened desc nulls last, id desc) as place
    from public.properties
    left join sums on property_id = id and level = 3
    where (owner_id = auth.uid() or agency_id = (select private.owned_agency()))
      and published_at is not null
      and (listing_id is null or id = listing_id)
      and (agent is null or owner_id = agent)
  )
  select figures || jsonb_build_object(
    'totals', (select counts from sums where level = 7),
    'stepDays', step,
    'steps', array(
      select jsonb_build_object('day', since + turn * step, 'counts', coalesce(counted.counts, nothing.counts))
      from generate_series(0, (span - 1) / step) as turn
      left join (select turn, sums.counts from sums where level = 6) as counted using (turn)
      order by turn
    ),
    'agents', array(
      select jsonb_build_object(
        'id', user_id,
        'name', name,
        'listings', (select count(*) from listings where owner_id = user_id),
        'counts', coalesce((select counts from sums where lister = user_id and level = 5), nothing.counts),
        'unanswered', replies.unanswered,
        'replyMinutes', replies.minutes
      )
      from private.agency_agents as agents
      cross join lateral (
        select
          count(*) filter (where is_unanswered) as unanswered,
          ceil(extract(epoch from percentile_cont(0.5) within group (order by first_reply_at - created_at)) / 60) as minutes
        from private.enquiry_times
        where (recipient_id, agency_id) = (user_id, agents.agency_id)
          and private.ghana_day(created_at) >= since
      ) as replies
      where agents.agency_id = private.owned_agency()
        and listing_id is null
        and user_id = coalesce(agent, user_id)
      order by name, user_id
    ),
    'items', array(
      select jsonb_build_object(
        'id', id,
        'title', title,
        'status', status,
        'isForSale', listing_type = 'For Sale',
        'counts', coalesce(listings.counts, nothing.counts),
        'median', coalesce(private.neighbourhood_median(properties), private.area_median(properties))
      )
      from listings
      join public.properties using (id)
      where place between skipped + 1 and skipped + size
      order by place
    )
  )
  from period, nothing, private.paging((select count(*) from listings), page, 10);
$function$;

CREATE OR REPLACE FUNCTION public.privacy_page()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN private.site_page('privacy'::text);

CREATE OR REPLACE FUNCTION public.read_conversation(conversation_id bigint, latest integer DEFAULT 30)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.conversation_summary(own) || jsonb_build_object(
    'senderEmail', case when box <> 'sent' then (enquiry).email end,
    'senderPhone', case when box <> 'sent' then (enquiry).phone end,
    'isFromVisitor', (enquiry).sender_id is null,
    'state', case
      when not private.is_active() then 'suspended'
      when private.is_closed(enquiry) then 'closed'
      else 'open'
    end,
    'messageCount', (select count(*) from private.messages_of(enquiry)),
    'messages', (
      select jsonb_agg(
        jsonb_build_object(
          'replyId', reply_id,
          'author', case
            when author_id = auth.uid() then 'You'
            when not is_answer then (enquiry).name
            when box <> 'sent' then private.display_name(author_id)
            else private.answerer_name(enquiry)
          end,
          'isOwnSide', is_own_side,
          'isNew', not is_own_side and sent_at > coalesce(read_at, '-infinity'),
          'text', words,
          'sentAt', sent_at
        )
        order by sent_at
      )
      from (
        select *, is_answer <> (box = 'sent') as is_own_side
        from private.messages_of(enquiry)
        order by sent_at desc
        limit greatest(latest, 1)
      ) as shown
    )
  )
  from private.own_conversations as own
  where id = conversation_id;
$function$;

CREATE OR REPLACE FUNCTION public.remove_agent(agent uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  agency private.agencies;
begin
  perform private.refuse_suspended_user();
  select * into agency from private.agencies where id = private.agency_of(agent);

  if agent is distinct from auth.uid() and agency.id is distinct from private.require_agency_owner() then
    raise sqlstate 'PT404' using message = 'That agent is not in your agency.';
  elsif agent = agency.owner_id then
    raise sqlstate 'PT403' using message = 'An owner cannot leave their agency, but can close it.';
  end if;

  delete from private.agency_members where user_id = agent;
  if not found then
    return;
  elsif agent = auth.uid() then
    perform private.raise_notice(
      agency.owner_id, 'agent_left', private.display_name(agent) || ' has left your agency', '/dashboard/agency',
      'Their listings, leads and viewings are now with you.'
    );
  else
    perform private.raise_notice(agent, 'agent_removed', 'You are no longer in the agency ' || agency.name);
  end if;

  -- Where listing is by invitation, theirs has ended.
  update public.user_roles
  set role = 'user'
  where (user_id, role) = (agent, 'landlord')
    and private.lists_by_invitation()
    and not private.has_real_listings(agent);
end;
$function$;

CREATE OR REPLACE FUNCTION public.request_booking(start_date timestamp with time zone, mode text, contact_name text, contact_email text, contact_phone text, property_id bigint DEFAULT NULL::bigint, agent_id bigint DEFAULT NULL::bigint, fee bigint DEFAULT NULL::bigint, notes text DEFAULT NULL::text, reminders boolean DEFAULT false)
 RETURNS bigint
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  wanted public.bookings := private.booking_subject(property_id, agent_id);
  existing public.bookings;
begin
  perform private.refuse_suspended_user();

  if wanted.host_id is null then
    raise sqlstate 'PT404' using message = case
      when property_id is null then 'This agent is not taking bookings.'
      else 'This property is not open for viewings.'
    end;
  elsif wanted.host_id = auth.uid() then
    raise sqlstate 'PT403' using message = 'You cannot book an appointment with yourself.';
  end if;

  wanted.tenant_id := auth.uid();
  wanted.start_date := start_date;
  wanted.end_date := start_date + interval '1 hour';
  wanted.mode := mode;
  wanted.contact_name := private.one_line(contact_name);
  wanted.contact_email := lower(trim(contact_email));
  wanted.contact_phone := contact_phone;
  wanted.notes := private.trimmed_or_null(notes);
  wanted.reminders := coalesce(reminders, false);

  perform pg_advisory_xact_lock(hashtext('booking tenant'), hashtext(wanted.tenant_id::text));
  select *
  into existing
  from public.bookings
  where bookings.tenant_id = wanted.tenant_id
    and bookings.host_id = wanted.host_id
    and bookings.property_id is not distinct from wanted.property_id
    and private.is_upcoming(bookings);

  if found then
    if to_jsonb(existing) @> jsonb_strip_nulls(to_jsonb(wanted)) then
      return existing.id;
    end if;
    raise sqlstate 'PT409' using
      message = 'You already have an appointment for this. Cancel it to book another.';
  end if;

  if wanted.fee is distinct from fee then
    raise sqlstate 'PT409' using message = 'The fee has changed. Check it, then confirm again.';
  end if;

  perform private.claim_slot(wanted.host_id, wanted.start_date);
  perform private.limit_bookings(wanted);

  insert into public.bookings (
    tenant_id, host_id, property_id, agent_id, property_title, property_location, host_name, fee,
    start_date, end_date, mode, contact_name, contact_email, contact_phone, notes, reminders,
    answer_by, agency_id
  )
  values (
    wanted.tenant_id, wanted.host_id, wanted.property_id, wanted.agent_id, wanted.property_title,
    wanted.property_location, wanted.host_name, wanted.fee, wanted.start_date, wanted.end_date,
    wanted.mode, wanted.contact_name, wanted.contact_email, wanted.contact_phone, wanted.notes,
    wanted.reminders, least(now() + interval '48 hours', wanted.start_date), wanted.agency_id
  )
  returning id into wanted.id;
  return wanted.id;
end;
$function$;

CREATE OR REPLACE FUNCTION public.save_agency(name text, about text DEFAULT NULL::text, phone text DEFAULT NULL::text, logo_url text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  agency bigint;
begin
  perform private.refuse_suspended_user();

  if not private.is_lister() then
    raise sqlstate 'PT403' using message = 'Only a lister can start an agency.';
  elsif private.agency_of(auth.uid()) is distinct from private.owned_agency() then
    raise sqlstate 'PT403' using message = 'Leave your agency before you start another.';
  end if;

  insert into private.agencies as agencies (owner_id, name, about, phone, logo_url)
  values (
    auth.uid(),
    private.checked_words(private.one_line(save_agency.name), 'The name', 120),
    case when save_agency.about ~ '\S' then private.checked_words(save_agency.about, 'The description', 1000) end,
    nullif(save_agency.phone, ''),
    save_agency.logo_url
  )
  on conflict (owner_id) do update
  set (name, about, phone, logo_url) = (excluded.name, excluded.about, excluded.phone, excluded.logo_url)
  returning id into agency;

  insert into private.agency_members (user_id, agency_id)
  values (auth.uid(), agency)
  on conflict do nothing;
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

  if changes ? 'notes' then
    delete from public.property_notes where property_id = listing_id;
    insert into public.property_notes (property_id, notes)
    select listing_id, changes ->> 'notes'
    where changes ->> 'notes' ~ '\S';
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
      from jsonb_object_keys((editable -> 'fields') - '{contact,position,videos,notes}'::text[]) as field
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
  elsif listing.owner_id = auth.uid() or listing.agency_id = private.agency_of(auth.uid()) then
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

CREATE OR REPLACE FUNCTION public.send_enquiry(request_key uuid, name text, email text, subject text, message text, property_id bigint DEFAULT NULL::bigint, agent_id bigint DEFAULT NULL::bigint, phone text DEFAULT NULL::text)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  enquiry private.new_enquiry;
begin
  if send_enquiry.property_id is not null then
    select id, owner_id, agency_id, properties.agent_id, title, private.listing_card(properties) ->> 'location', price
    into
      enquiry.property_id, enquiry.recipient_id, enquiry.agency_id, enquiry.agent_id, enquiry.property_title,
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
    enquiry.agency_id := private.agency_of(enquiry.recipient_id);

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
  enquiry.phone := nullif(phone, '');
  enquiry.subject := subject;
  enquiry.message := message;
  perform private.open_enquiry(enquiry, request_key);
end;
$function$;

CREATE OR REPLACE FUNCTION public.set_listing_status(seen jsonb, new_status text)
 RETURNS integer
 LANGUAGE sql
BEGIN ATOMIC
 SELECT private.require_lister() AS require_lister;
 WITH wanted AS (
          SELECT properties.id,
             properties.status AS found_status,
                 CASE
                     WHEN (set_listing_status.new_status <> 'Let or Sold'::text) THEN set_listing_status.new_status
                     WHEN (properties.listing_type = 'For Sale'::text) THEN 'Sold'::text
                     ELSE 'Let'::text
                 END AS next_status
            FROM public.properties
           WHERE (private.keeps(properties.owner_id, properties.agency_id) AND (set_listing_status.seen ? (properties.id)::text))
         ), changed AS (
          UPDATE public.properties SET status = wanted_1.next_status
            FROM wanted wanted_1
           WHERE ((properties.id = wanted_1.id) AND (properties.status = (set_listing_status.seen ->> (properties.id)::text)) AND (properties.status <> wanted_1.next_status) AND private.is_complete(properties.*))
           RETURNING properties.id
         )
  SELECT (count(*))::integer AS count
    FROM wanted
   WHERE ((wanted.found_status = wanted.next_status) OR (wanted.id IN ( SELECT changed.id
            FROM changed)));
END;

CREATE OR REPLACE FUNCTION public.site_choices()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
RETURN (SELECT jsonb_strip_nulls(jsonb_build_object('logoUrl', site_settings.logo_url, 'iconUrl', site_settings.icon_url, 'colour', site_settings.colour, 'headline', site_settings.headline, 'listsByInvitation', NULLIF(site_settings.lists_by_invitation, false))) AS jsonb_strip_nulls FROM public.site_settings);

CREATE OR REPLACE FUNCTION public.terms_page()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
RETURN private.site_page('terms'::text);

CREATE OR REPLACE FUNCTION public.unread_messages()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select jsonb_build_object(
    'sent', count(*) filter (where box = 'sent'),
    'received', count(*) filter (where box = 'received'),
    'announcements', (select count(*) from private.own_announcements where is_new)
  )
  from private.own_conversations
  where box <> 'support'
    and is_listed
    and is_new;
$function$;

CREATE OR REPLACE FUNCTION public.update_lead(lead_id bigint, stage text DEFAULT NULL::text, notes text DEFAULT NULL::text, agent uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;

CREATE OR REPLACE FUNCTION public.viewings_page(show text, page integer, listing_id bigint DEFAULT NULL::bigint)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with hosted as materialized (
    select
      id,
      status,
      start_date,
      case
        when status = 'Pending' and answer_by > now() then array['upcoming', 'requests']
        -- One that has begun stays, so that a late host still finds its link and number.
        when status = 'Confirmed' and end_date > now() then array['upcoming']
        else array['past']
      end as filters
    from public.bookings
    where (host_id = auth.uid() or agency_id = (select private.owned_agency()))
      and (listing_id is null or property_id = listing_id)
  ),
  listed as (
    select
      id,
      row_number() over (
        order by
          'requests' = any (filters) desc,
          case when show <> 'past' then start_date end,
          start_date desc,
          id desc
      ) as place
    from hosted
    where show = any (filters)
  )
  select figures || jsonb_build_object(
    'bookings', array(
      select to_jsonb(bookings)
      from listed
      join public.bookings using (id)
      where place between skipped + 1 and skipped + size
      order by place
    ),
    'counts', (
      select coalesce(jsonb_object_agg(name, bookings), '{}')
      from (
        select name, count(*) as bookings from hosted, unnest(filters) as name group by name
      ) as counted
    ),
    'listingTitle', (
      select title from public.properties where id = listing_id and private.keeps(owner_id, agency_id)
    )
  )
  from private.paging((select count(*) from hosted where show = any (filters)), page, 10);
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
        (private.is_own_folder(name) and not private.is_others_file(bucket_id, name))
        or private.is_admin()
        or private.owns_listing_file(bucket_id, name)
      )
  );
end;
$function$;

ALTER TABLE "private"."agencies" ADD CONSTRAINT "agencies_owner_id_fkey" FOREIGN KEY (owner_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE "private"."agency_invitations" ADD CONSTRAINT "agency_invitations_agency_id_fkey" FOREIGN KEY (agency_id) REFERENCES private.agencies(id) ON DELETE CASCADE;

ALTER TABLE "private"."agency_members" ADD CONSTRAINT "agency_members_agency_id_fkey" FOREIGN KEY (agency_id) REFERENCES private.agencies(id) ON DELETE CASCADE;

ALTER TABLE "private"."agency_members" ADD CONSTRAINT "agency_members_user_id_fkey" FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE "private"."leads" ADD CONSTRAINT "leads_enquiry_id_fkey" FOREIGN KEY (enquiry_id) REFERENCES public.enquiries(id) ON DELETE CASCADE;

ALTER TABLE "private"."listing_counts" ADD CONSTRAINT "listing_counts_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

ALTER TABLE "public"."bookings" ADD CONSTRAINT "bookings_agency_id_fkey" FOREIGN KEY (agency_id) REFERENCES private.agencies(id) ON DELETE SET NULL;

ALTER TABLE "public"."bookings" ADD CONSTRAINT "bookings_no_overlap" EXCLUDE USING gist (host_id WITH =, tstzrange(start_date, end_date) WITH &&) WHERE (((status = ANY (ARRAY['Pending'::text, 'Confirmed'::text])) AND (NOT is_handed_over)));

ALTER TABLE "public"."enquiries" ADD CONSTRAINT "enquiries_agency_id_fkey" FOREIGN KEY (agency_id) REFERENCES private.agencies(id) ON DELETE SET NULL;

ALTER TABLE "public"."enquiries" ADD CONSTRAINT "enquiries_phone_check" CHECK ((phone ~ '^\+[1-9][0-9]{7,14}$'::text));

ALTER TABLE "public"."properties" ADD CONSTRAINT "properties_agency_id_fkey" FOREIGN KEY (agency_id) REFERENCES private.agencies(id) ON DELETE SET NULL;

ALTER TABLE "public"."property_notes" ADD CONSTRAINT "property_notes_property_id_fkey" FOREIGN KEY (property_id) REFERENCES public.properties(id) ON DELETE CASCADE;

CREATE VIEW "private"."agency_agents" WITH (security_invoker=true) AS  SELECT agency_id,
    user_id,
    private.display_name(user_id) AS name,
    joined_at
   FROM private.agency_members;;

CREATE OR REPLACE FUNCTION public.agency_team()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN (SELECT jsonb_build_object('agencyId', agents.agency_id, 'agents', jsonb_agg(jsonb_build_object('id', agents.user_id, 'name', agents.name, 'email', users.email) ORDER BY (agents.user_id <> auth.uid()), agents.name, agents.user_id)) AS jsonb_build_object FROM (private.agency_agents agents JOIN auth.users ON ((users.id = agents.user_id))) WHERE (agents.agency_id = private.owned_agency()) GROUP BY agents.agency_id);

CREATE OR REPLACE FUNCTION public.own_agency()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN jsonb_build_object('agency', (SELECT jsonb_build_object('id', agencies.id, 'name', agencies.name, 'about', agencies.about, 'phone', agencies.phone, 'logoUrl', agencies.logo_url, 'ownerId', agencies.owner_id, 'members', ARRAY(SELECT jsonb_build_object('id', agents.user_id, 'name', agents.name, 'email', CASE WHEN (agencies.owner_id = auth.uid()) THEN users.email ELSE NULL::character varying END, 'joinedAt', agents.joined_at) AS jsonb_build_object FROM (private.agency_agents agents JOIN auth.users ON ((users.id = agents.user_id))) WHERE (agents.agency_id = agencies.id) ORDER BY agents.joined_at, agents.user_id), 'invited', ARRAY(SELECT agency_invitations.address FROM private.agency_invitations WHERE ((agency_invitations.agency_id = agencies.id) AND (agencies.owner_id = auth.uid()) AND (agency_invitations.expires_at > now())) ORDER BY agency_invitations.address)) AS jsonb_build_object FROM private.agencies WHERE (agencies.id = private.agency_of(auth.uid()))), 'invitations', ARRAY(SELECT jsonb_build_object('id', agencies.id, 'name', agencies.name, 'ownerName', private.display_name(agencies.owner_id)) AS jsonb_build_object FROM (private.own_invitations() own_invitations(agency_id, address, expires_at) JOIN private.agencies ON ((agencies.id = own_invitations.agency_id))) ORDER BY agencies.id), 'keepsLeads', (EXISTS (SELECT FROM (private.leads JOIN public.enquiries ON ((enquiries.id = leads.enquiry_id))) WHERE (enquiries.recipient_id = auth.uid()))));

CREATE VIEW "private"."agency_profiles" WITH (security_invoker=true) AS  SELECT id,
    owner_id,
    name,
    about,
    phone,
    logo_url,
    (NOT private.is_suspended(owner_id)) AS is_public
   FROM private.agencies;;

CREATE OR REPLACE FUNCTION public.agency_sitemap(page integer)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
RETURN jsonb_build_object('pageCount', 1, 'entries', ARRAY(SELECT jsonb_build_object('parameters', jsonb_build_object('id', (agency.id)::text)) AS jsonb_build_object FROM private.agency_profiles agency WHERE ((agency_sitemap.page = 1) AND agency.is_public AND (EXISTS (SELECT FROM (public.properties JOIN private.search_entries ON ((search_entries.property_id = properties.id))) WHERE (properties.agency_id = agency.id)))) ORDER BY agency.id LIMIT 50000));

CREATE VIEW "private"."all_leads" WITH (security_invoker=true) AS  SELECT enquiries.id,
    enquiries.sender_id,
    enquiries.recipient_id,
    enquiries.agency_id,
    enquiries.property_id,
    enquiries.created_at,
    enquiries.asked_at,
    leads.notes,
    enquiries.*::public.enquiries AS enquiry,
    COALESCE(leads.stage,
        CASE
            WHEN (enquiries.answered_at IS NULL) THEN 'new'::text
            ELSE 'contacted'::text
        END) AS stage,
    (COALESCE((GREATEST(enquiries.answered_at, leads.staged_at) < enquiries.asked_at), true) AND (NOT enquiries.has_sender_left)) AS is_unanswered,
    LEAST(leads.first_staged_at, ( SELECT min(replies.created_at) AS min
           FROM public.enquiry_replies replies
          WHERE ((replies.enquiry_id = enquiries.id) AND ((replies.author_id = enquiries.sender_id) IS NOT TRUE)))) AS first_reply_at
   FROM (public.enquiries
     LEFT JOIN private.leads ON ((leads.enquiry_id = enquiries.id)))
  WHERE ((enquiries.type = 'user_to_agent'::text) AND (enquiries.sender_id IS DISTINCT FROM enquiries.recipient_id));;

CREATE OR REPLACE FUNCTION private.pass_listing_leads(listing_id bigint, last_agent uuid, agent uuid)
 RETURNS void
 LANGUAGE sql
RETURN private.pass_leads(ARRAY(SELECT all_leads.id FROM private.all_leads WHERE ((all_leads.property_id = pass_listing_leads.listing_id) AND (all_leads.recipient_id = pass_listing_leads.last_agent) AND (all_leads.stage <> ALL (ARRAY['won'::text, 'lost'::text])) AND (all_leads.sender_id IS DISTINCT FROM pass_listing_leads.agent))), agent);

CREATE VIEW "private"."enquiry_times" WITH (security_invoker=true) AS  SELECT recipient_id,
    agency_id,
    property_id,
    created_at,
    first_reply_at,
    is_unanswered
   FROM private.all_leads;;

CREATE VIEW "private"."own_conversations" AS  SELECT boxed.id,
    boxed.box,
    boxed.enquiry,
    enquiry_reads.read_at,
    GREATEST(boxed.asked_at, boxed.answered_at) AS last_message_at,
    (COALESCE((boxed.answered_at < boxed.asked_at), true) AND (NOT private.has_lost_a_side(boxed.enquiry))) AS is_awaiting_reply,
    COALESCE((
        CASE
            WHEN (boxed.box = 'sent'::text) THEN boxed.answered_at
            ELSE boxed.asked_at
        END > COALESCE(enquiry_reads.read_at, '-infinity'::timestamp with time zone)), false) AS is_new,
    ((boxed.box <> 'received'::text) OR ((boxed.enquiry).recipient_id = ( SELECT auth.uid() AS uid))) AS is_listed
   FROM (( SELECT enquiries.id,
            enquiries.asked_at,
            enquiries.answered_at,
            enquiries.*::public.enquiries AS enquiry,
            'sent'::text AS box
           FROM public.enquiries
          WHERE (enquiries.sender_id = ( SELECT auth.uid() AS uid))
        UNION ALL
         SELECT enquiries.id,
            enquiries.asked_at,
            enquiries.answered_at,
            enquiries.*::public.enquiries AS enquiry,
            'received'::text AS box
           FROM public.enquiries
          WHERE (((enquiries.recipient_id = ( SELECT auth.uid() AS uid)) OR (enquiries.agency_id = ( SELECT private.owned_agency() AS owned_agency))) AND (enquiries.sender_id IS DISTINCT FROM ( SELECT auth.uid() AS uid)))
        UNION ALL
         SELECT enquiries.id,
            enquiries.asked_at,
            enquiries.answered_at,
            enquiries.*::public.enquiries AS enquiry,
            'support'::text AS box
           FROM public.enquiries
          WHERE ((enquiries.type = 'user_to_admin'::text) AND ( SELECT private.is_admin() AS is_admin) AND (enquiries.sender_id IS DISTINCT FROM ( SELECT auth.uid() AS uid)))) boxed
     LEFT JOIN public.enquiry_reads ON (((enquiry_reads.enquiry_id = boxed.id) AND (enquiry_reads.user_id = ( SELECT auth.uid() AS uid)))));;

CREATE OR REPLACE FUNCTION private.conversation_summary(own private.own_conversations)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select jsonb_build_object(
    'id', own.id,
    'box', own.box,
    'subject', enquiry.subject,
    'otherName', case
      when own.box = 'sent' then private.answerer_name(own.enquiry)
      else enquiry.name
    end,
    'listing', case when enquiry.property_title is not null then jsonb_build_object(
      'id', enquiry.property_id,
      'title', enquiry.property_title,
      'location', enquiry.property_location
    ) end,
    'preview', left(private.one_line(latest.words), 160),
    'lastMessageAt', own.last_message_at,
    'isAwaitingReply', own.is_awaiting_reply,
    'hasOtherLeft', private.has_lost_a_side(own.enquiry),
    'isNew', own.is_new,
    'isSample', enquiry.is_sample
  )
  from (select (own.enquiry).*) as enquiry
  cross join (
    select words
    from private.messages_of(own.enquiry)
    order by sent_at desc
    limit 1
  ) as latest;
$function$;

CREATE OR REPLACE FUNCTION private.own_conversation(conversation_id bigint)
 RETURNS private.own_conversations
 LANGUAGE plpgsql
 STABLE
AS $function$
declare
  own private.own_conversations;
begin
  select *
  into own
  from private.own_conversations
  where id = conversation_id;

  if not found then
    raise sqlstate 'PT404' using message = 'Conversation not found';
  end if;
  return own;
end;
$function$;

CREATE VIEW "private"."own_leads" WITH (security_invoker=true) AS  SELECT id,
    sender_id,
    recipient_id,
    agency_id,
    property_id,
    created_at,
    asked_at,
    notes,
    enquiry,
    stage,
    is_unanswered,
    first_reply_at
   FROM private.all_leads
  WHERE (((recipient_id = ( SELECT auth.uid() AS uid)) OR (agency_id = ( SELECT private.owned_agency() AS owned_agency))) AND (sender_id IS DISTINCT FROM ( SELECT auth.uid() AS uid)));;

CREATE VIEW "private"."published_contacts" WITH (security_invoker=true) AS  SELECT agents.user_id,
    agents.name,
    agent_contacts.phone,
    agent_contacts.whatsapp,
    agent_contacts.email
   FROM (public.agents
     LEFT JOIN public.agent_contacts ON ((agent_contacts.agent_id = agents.id)));;

CREATE INDEX agency_invitations_address_idx ON private.agency_invitations USING btree (address);

CREATE INDEX agency_members_agency_id_idx ON private.agency_members USING btree (agency_id);

CREATE INDEX bookings_agency_id_idx ON public.bookings USING btree (agency_id) WHERE (agency_id IS NOT NULL);

CREATE INDEX enquiries_agency_id_idx ON public.enquiries USING btree (agency_id) WHERE (agency_id IS NOT NULL);

CREATE UNIQUE INDEX properties_agency_id_reference_idx ON public.properties USING btree (agency_id, reference) WHERE (agency_id IS NOT NULL);

CREATE INDEX property_imports_fingerprint_idx ON public.property_imports USING btree (fingerprint);

CREATE TRIGGER leave_agency BEFORE DELETE ON auth.users FOR EACH ROW EXECUTE FUNCTION private.leave_agency();

CREATE TRIGGER follow_agency_leads AFTER INSERT OR DELETE ON private.agency_members FOR EACH ROW EXECUTE FUNCTION private.follow_agency_leads();

CREATE TRIGGER follow_agency_listings AFTER INSERT OR DELETE ON private.agency_members FOR EACH ROW EXECUTE FUNCTION private.follow_agency_listings();

CREATE TRIGGER follow_assignment AFTER UPDATE OF owner_id ON public.properties FOR EACH ROW WHEN ((old.owner_id <> new.owner_id)) EXECUTE FUNCTION private.follow_assignment();

CREATE TRIGGER index_facets AFTER UPDATE ON public.properties FOR EACH ROW WHEN (((old.agent_id IS DISTINCT FROM new.agent_id) OR (old.agency_id IS DISTINCT FROM new.agency_id))) EXECUTE FUNCTION private.index_facets();

CREATE TRIGGER explain_suspension BEFORE INSERT OR DELETE OR UPDATE ON public.property_notes FOR EACH STATEMENT WHEN (private.is_browser_request()) EXECUTE FUNCTION private.explain_suspension();

CREATE TRIGGER date_site_page BEFORE INSERT OR UPDATE ON public.site_pages FOR EACH ROW EXECUTE FUNCTION private.date_site_page();

CREATE TRIGGER explain_suspension BEFORE INSERT OR DELETE OR UPDATE ON public.site_pages FOR EACH STATEMENT WHEN (private.is_browser_request()) EXECUTE FUNCTION private.explain_suspension();

CREATE TRIGGER log_admin_write AFTER INSERT OR DELETE OR UPDATE ON public.site_pages FOR EACH ROW WHEN ((pg_trigger_depth() = 0)) EXECUTE FUNCTION private.log_admin_write('
      select
        concat_ws(
          '' '',
          coalesce(
            null,
            case $4 when ''INSERT'' then ''Added'' when ''UPDATE'' then ''Changed'' else ''Removed'' end
          ),
          ''own text for the page'',
          ''“'' || (subject.name) || ''”''
        ),
        (null)::uuid
      from (select ($1).*) as old, (select ($2).*) as new, (select ($3).*) as subject
      where true
    ', '{id,created_at,updated_at}');

CREATE TRIGGER explain_suspension BEFORE INSERT OR DELETE OR UPDATE ON public.site_settings FOR EACH STATEMENT WHEN (private.is_browser_request()) EXECUTE FUNCTION private.explain_suspension();

CREATE TRIGGER log_admin_write AFTER INSERT OR DELETE OR UPDATE ON public.site_settings FOR EACH ROW WHEN ((pg_trigger_depth() = 0)) EXECUTE FUNCTION private.log_admin_write('
      select
        concat_ws(
          '' '',
          coalesce(
            null,
            case $4 when ''INSERT'' then ''Added'' when ''UPDATE'' then ''Changed'' else ''Removed'' end
          ),
          ''the site''''s settings'',
          ''“'' || (null) || ''”''
        ),
        (null)::uuid
      from (select ($1).*) as old, (select ($2).*) as new, (select ($3).*) as subject
      where true
    ', '{id,created_at,updated_at}');

CREATE POLICY "The two sides read a booking" ON "public"."bookings" FOR SELECT TO "authenticated" USING (((agency_id = ( SELECT private.owned_agency() AS owned_agency)) OR (tenant_id = ( SELECT auth.uid() AS uid)) OR (host_id = ( SELECT auth.uid() AS uid))));

CREATE POLICY "The two sides read an enquiry" ON "public"."enquiries" FOR SELECT TO "authenticated" USING (((sender_id = ( SELECT auth.uid() AS uid)) OR (recipient_id = ( SELECT auth.uid() AS uid)) OR (agency_id = ( SELECT private.owned_agency() AS owned_agency)) OR ((type = 'user_to_admin'::text) AND ( SELECT private.is_admin() AS is_admin))));

CREATE POLICY "An agency's owner changes its listings" ON "public"."properties" FOR UPDATE TO "authenticated" USING (((agency_id = ( SELECT private.owned_agency() AS owned_agency)) AND ( SELECT private.is_lister() AS is_lister)));

CREATE POLICY "An agency's owner deletes its listings" ON "public"."properties" FOR DELETE TO "authenticated" USING (((agency_id = ( SELECT private.owned_agency() AS owned_agency)) AND ( SELECT private.is_lister() AS is_lister)));

CREATE POLICY "Owners read their own listings, and admins every listing" ON "public"."properties" FOR SELECT TO "authenticated" USING (((owner_id = ( SELECT auth.uid() AS uid)) OR (agency_id = ( SELECT private.owned_agency() AS owned_agency)) OR ( SELECT private.is_admin() AS is_admin)));

CREATE POLICY "Listers fingerprint their own listings again" ON "public"."property_imports" FOR UPDATE TO "authenticated" USING (private.can_edit_listing(property_id));

CREATE POLICY "Owners read their listings' fingerprints" ON "public"."property_imports" FOR SELECT TO "authenticated" USING (private.owns_listing(property_id));

CREATE POLICY "Listers keep their listings' notes" ON "public"."property_notes" FOR ALL TO "authenticated" USING (private.can_edit_listing(property_id));

CREATE POLICY "Listers read their listings' notes" ON "public"."property_notes" FOR SELECT TO "authenticated" USING (private.owns_listing(property_id));

CREATE POLICY "Admins write the site's pages" ON "public"."site_pages" FOR ALL TO "authenticated" USING (( SELECT private.is_admin() AS is_admin));

CREATE POLICY "Anyone reads the site's pages" ON "public"."site_pages" FOR SELECT TO "anon", "authenticated" USING (true);

CREATE POLICY "Admins keep the site's settings" ON "public"."site_settings" FOR UPDATE TO "authenticated" USING (( SELECT private.is_admin() AS is_admin));

CREATE POLICY "Anyone reads the site's settings" ON "public"."site_settings" FOR SELECT TO "anon", "authenticated" USING (true);

CREATE POLICY "A listing's files are out of its last agent's reach" ON "storage"."objects" AS RESTRICTIVE FOR ALL TO "authenticated" USING (((bucket_id <> ALL (ARRAY['listing-photos'::text, 'listing-panoramas'::text])) OR (NOT private.is_others_file(bucket_id, name))));

CREATE POLICY "A user adds no more than ten logos" ON "storage"."objects" AS RESTRICTIVE FOR INSERT TO "authenticated" WITH CHECK (((bucket_id <> 'logos'::text) OR (NOT private.is_own_folder(name)) OR (private.count_own_logos() < 10)));

CREATE POLICY "Admins keep the site's logos" ON "storage"."objects" FOR ALL TO "authenticated" USING (((bucket_id = 'logos'::text) AND starts_with(name, 'site/'::text) AND ( SELECT private.is_admin() AS is_admin)));

CREATE POLICY "Listers keep their own folder of logos" ON "storage"."objects" FOR ALL TO "authenticated" USING (((bucket_id = 'logos'::text) AND private.is_own_folder(name) AND ( SELECT private.is_lister() AS is_lister)));

CREATE POLICY "Users list their own logos" ON "storage"."objects" FOR SELECT TO "authenticated" USING (((bucket_id = 'logos'::text) AND private.is_own_folder(name)));

REVOKE ALL ON FUNCTION "private"."agency_of"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."area_median"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."conversation_summary"(private.own_conversations) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."count_enquiries"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."count_own_logos"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."count_own_logos"() TO "authenticated";

REVOKE ALL ON FUNCTION "private"."date_site_page"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follow_agency_leads"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follow_agency_listings"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follow_assignment"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."hold_agency_of"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."import_listing"(jsonb, bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."import_listing"(jsonb, bigint) TO "authenticated";

REVOKE ALL ON FUNCTION "private"."is_crawler"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_listing_file"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_others_file"(text, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."is_others_file"(text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "private"."is_own_contact"(uuid, text, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."keeps"(uuid, bigint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."keeps"(uuid, bigint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "private"."keeps"(uuid, bigint) TO "service_role";

REVOKE ALL ON FUNCTION "private"."leave_agency"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lists_by_invitation"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."luminance"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."luminance"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "private"."luminance"(text) TO "service_role";

REVOKE ALL ON FUNCTION "private"."own_conversation"(bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."own_interest"(date, bigint, uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."own_invitations"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."own_listing_card"(public.properties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."own_listings"(text, uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."owned_agency"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."owned_agency"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "private"."owned_agency"() TO "service_role";

REVOKE ALL ON FUNCTION "private"."pass_bookings"(bigint[], uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."pass_contact"(public.properties, uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."pass_leads"(bigint[], uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."pass_listing_leads"(bigint, uuid, uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."prune_invitations"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."prune_listing_counts"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."require_agency_owner"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."require_own_agent"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."site_page"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."site_page"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "private"."site_page"(text) TO "service_role";

REVOKE ALL ON FUNCTION "private"."withdraw_notices"(uuid, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."agency_page"(text, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."agency_page"(text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."agency_page"(text, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."agency_sitemap"(integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."agency_sitemap"(integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."agency_sitemap"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."agency_team"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."agency_team"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."agency_team"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."answer_invitation"(bigint, boolean) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."answer_invitation"(bigint, boolean) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."answer_invitation"(bigint, boolean) TO "service_role";

REVOKE ALL ON FUNCTION "public"."assign_listings"(bigint[], uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."assign_listings"(bigint[], uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."assign_listings"(bigint[], uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."become_lister"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."become_lister"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."become_lister"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."cancel_invitation"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."cancel_invitation"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."cancel_invitation"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."close_agency"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."close_agency"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."close_agency"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."cookies_page"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."cookies_page"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."cookies_page"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."count_interest"(bigint[], bigint[], bigint[], bigint[]) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."count_interest"(bigint[], bigint[], bigint[], bigint[]) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."count_interest"(bigint[], bigint[], bigint[], bigint[]) TO "service_role";

REVOKE ALL ON FUNCTION "public"."discarded_files"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."discarded_files"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."faq_page"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."faq_page"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."faq_page"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."import_listings"(jsonb) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."import_listings"(jsonb) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."import_listings"(jsonb) TO "service_role";

REVOKE ALL ON FUNCTION "public"."invite_agent"(text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."invite_agent"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."invite_agent"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."list_leads"(text, text, integer, uuid, integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."list_leads"(text, text, integer, uuid, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."list_leads"(text, text, integer, uuid, integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."lister_counts"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."lister_counts"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."lister_counts"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."own_agency"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."own_agency"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."own_agency"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."own_listing_statuses"(text, text, uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."own_listing_statuses"(text, text, uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."own_listing_statuses"(text, text, uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."own_listings_page"(text, text, integer, uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."own_listings_page"(text, text, integer, uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."own_listings_page"(text, text, integer, uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."performance_page"(integer, integer, bigint, uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."performance_page"(integer, integer, bigint, uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."performance_page"(integer, integer, bigint, uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."privacy_page"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."privacy_page"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."privacy_page"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."remove_agent"(uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."remove_agent"(uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."remove_agent"(uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."save_agency"(text, text, text, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."save_agency"(text, text, text, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."save_agency"(text, text, text, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."send_enquiry"(uuid, text, text, text, text, bigint, bigint, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."send_enquiry"(uuid, text, text, text, text, bigint, bigint, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."send_enquiry"(uuid, text, text, text, text, bigint, bigint, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."site_choices"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."site_choices"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."site_choices"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."terms_page"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."terms_page"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."terms_page"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."update_lead"(bigint, text, text, uuid) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."update_lead"(bigint, text, text, uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."update_lead"(bigint, text, text, uuid) TO "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."property_notes" TO "authenticated";

GRANT DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE ON TABLE "public"."property_notes" TO "service_role";

GRANT SELECT ON TABLE "public"."site_pages" TO "anon";

GRANT INSERT ("body"), UPDATE ("body") ON TABLE "public"."site_pages" TO "authenticated";

GRANT INSERT ("name"), UPDATE ("name") ON TABLE "public"."site_pages" TO "authenticated";

GRANT DELETE, SELECT ON TABLE "public"."site_pages" TO "authenticated";

GRANT DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE ON TABLE "public"."site_pages" TO "service_role";

GRANT SELECT ON TABLE "public"."site_settings" TO "anon";

GRANT UPDATE ("colour") ON TABLE "public"."site_settings" TO "authenticated";

GRANT UPDATE ("headline") ON TABLE "public"."site_settings" TO "authenticated";

GRANT UPDATE ("icon_url") ON TABLE "public"."site_settings" TO "authenticated";

GRANT UPDATE ("lists_by_invitation") ON TABLE "public"."site_settings" TO "authenticated";

GRANT UPDATE ("logo_url") ON TABLE "public"."site_settings" TO "authenticated";

GRANT SELECT ON TABLE "public"."site_settings" TO "authenticated";

GRANT DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE ON TABLE "public"."site_settings" TO "service_role";

ALTER TABLE "public"."site_settings" ADD CONSTRAINT "site_settings_colour_check" CHECK (
CASE
    WHEN (colour !~ '^#[0-9a-f]{6}$'::text) THEN false
    ELSE (private.luminance(colour) <= (0.149)::double precision)
END);

insert into storage.buckets (id, name, owner, owner_id, public, file_size_limit, allowed_mime_types)
overriding system value
values
  ('logos', 'logos', NULL, NULL, 'true', '1048576', '{image/png}');

insert into private.personal_data (source, link_column, label, leave_out, withheld, kept)
overriding system value
values
  ('private.agencies', 'owner_id', 'Your agency, whose agents keep the listings in their charge', '{}', NULL, NULL),
  ('private.agency_members', 'user_id', 'Your place in an agency, which keeps its listings and leads', '{}', NULL, NULL),
  ('private.leads', 'enquiry_id', NULL, '{}', 'A lister''s private notes, which they export from their leads', NULL),
  ('property_notes', 'property_id', NULL, '{}', NULL, NULL),
  ('private.agency_invitations', 'agency_id', NULL, '{}', NULL, NULL),
  ('private.listing_counts', 'property_id', NULL, '{}', NULL, NULL);

insert into private.scheduled_jobs (function_name, every, last_error)
overriding system value
values
  ('private.prune_invitations', '1 day', NULL),
  ('private.prune_listing_counts', '1 day', NULL);

insert into public.site_settings default values;
