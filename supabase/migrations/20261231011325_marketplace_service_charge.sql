set local check_function_bodies = off;

DROP TRIGGER "index_changed_listing" ON "public"."properties";

ALTER TABLE "public"."properties" DROP COLUMN "cash_to_move_in";

ALTER TABLE "public"."properties" ADD COLUMN "service_charge" bigint;

ALTER TABLE "public"."properties" ADD COLUMN "service_charge_in_advance" boolean;

CREATE OR REPLACE FUNCTION private.listing_fees(listing public.properties)
 RETURNS bigint[]
 LANGUAGE sql
 IMMUTABLE
AS $function$
  select array[
    listing.advance_months, listing.deposit, listing.commission, listing.viewing_fee,
    listing.service_charge, listing.service_charge_in_advance::integer
  ];
$function$;

CREATE OR REPLACE FUNCTION private.listing_fields()
 RETURNS text[]
 LANGUAGE sql
 IMMUTABLE
RETURN '{reference,title,description,listing_type,category,subcategory,bedrooms,bathrooms,area,furnishing,amenities,place_id,location,price,price_type,price_period,vat_included,lease_term_months,advance_months,deposit,deposit_months,deposit_percent,commission,commission_months,commission_percent,viewing_fee,plot_width,plot_length,tenure,tenure_years_left,grantor,land_documents,service_charge,service_charge_in_advance}'::text[];

CREATE OR REPLACE FUNCTION private.listing_terms(listing public.properties)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
AS $function$
  select jsonb_build_object(
    'terms', jsonb_build_object(
      'leaseTermMonths', listing.lease_term_months,
      'advanceMonths', listing.advance_months,
      'advance', private.advance_due(listing.price, listing.price_period, listing.advance_months),
      'deposit', listing.deposit,
      'depositShare', private.fee_share(listing.deposit_months, listing.deposit_percent),
      'commission', listing.commission,
      'commissionShare', private.fee_share(listing.commission_months, listing.commission_percent),
      'viewingFee', listing.viewing_fee,
      'serviceCharge', listing.service_charge,
      'serviceChargeDue', private.service_charge_due(
        listing.service_charge,
        listing.service_charge_in_advance,
        case listing.price_period when 'term' then listing.lease_term_months else listing.advance_months end
      ),
      'vatIncluded', listing.vat_included
    ),
    'land', case listing.category
      when 'Land' then jsonb_build_object(
        'tenure', listing.tenure,
        'yearsLeft', listing.tenure_years_left,
        'grantor', listing.grantor,
        'documents', listing.land_documents
      )
    end
  );
$function$;

CREATE OR REPLACE FUNCTION private.service_charge_due(charge bigint, is_in_advance boolean, months smallint)
 RETURNS bigint
 LANGUAGE sql
 IMMUTABLE
RETURN CASE WHEN ((COALESCE(charge, (0)::bigint) = 0) OR (NOT is_in_advance)) THEN (0)::bigint WHEN is_in_advance THEN (charge * months) ELSE NULL::bigint END;

ALTER TABLE "public"."properties" ADD CONSTRAINT "properties_service_charge_check" CHECK (((service_charge >= 0) AND ((service_charge)::numeric <= '10000000000000'::numeric)));

REVOKE ALL ON FUNCTION "private"."service_charge_due"(bigint, boolean, smallint) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "private"."service_charge_due"(bigint, boolean, smallint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "private"."service_charge_due"(bigint, boolean, smallint) TO "service_role";

REVOKE ALL ("service_charge_in_advance") ON TABLE "public"."properties" FROM "authenticated";

GRANT INSERT ("service_charge_in_advance"), UPDATE ("service_charge_in_advance") ON TABLE "public"."properties" TO "authenticated";

REVOKE ALL ("service_charge") ON TABLE "public"."properties" FROM "authenticated";

GRANT INSERT ("service_charge"), UPDATE ("service_charge") ON TABLE "public"."properties" TO "authenticated";

ALTER TABLE "public"."properties" ADD COLUMN "cash_to_move_in" bigint GENERATED ALWAYS AS (((((private.advance_due(price, price_period, advance_months) + COALESCE(deposit, (0)::bigint)) + COALESCE(commission, (0)::bigint)) + COALESCE(viewing_fee, (0)::bigint)) + COALESCE(private.service_charge_due(service_charge, service_charge_in_advance,
CASE price_period
    WHEN 'term'::text THEN lease_term_months
    ELSE advance_months
END), (0)::bigint))) STORED;

CREATE TRIGGER index_changed_listing AFTER INSERT OR UPDATE OF status, title, description, listing_type, category, subcategory, bedrooms, bathrooms, furnishing, amenities, place_id, location, price, price_period, cash_to_move_in, lease_term_months, deposit_months, deposit_percent, commission_months, commission_percent, published_at, latitude, longitude ON public.properties FOR EACH ROW EXECUTE FUNCTION private.index_changed_listing();
