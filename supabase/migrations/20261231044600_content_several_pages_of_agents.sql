set local check_function_bodies = off;

DROP FUNCTION "public"."agents_page"(text, text, text, text, integer);

CREATE OR REPLACE FUNCTION public.agents_page(search text DEFAULT ''::text, expertise text DEFAULT ''::text, location text DEFAULT ''::text, sort text DEFAULT ''::text, page integer DEFAULT 1, pages text DEFAULT ''::text)
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  with listed as materialized (
    select agents as agent, agents.*
    from public.agents
    where private.is_active_lister(user_id)
  ),
  found as (
    select *
    from listed
    where private.holds_words(name || ' ' || array_to_string(listed.expertise, ' '), left(search, 200))
      -- Punctuation alone is no word, and must not match everyone.
      and (search ~ '\S' and private.fold(search) = '') is not true
      and private.has_tag(listed.expertise, agents_page.expertise)
      and private.has_tag(operating_areas, location)
  ),
  shown as (
    select agent
    from found
    left join private.agent_ratings on sort = 'rating' and agent_id = id
    -- The id ends every order, so that no agent repeats or goes missing between pages.
    order by
      rating desc nulls last,
      review_count desc nulls last,
      case sort when 'experience' then experience end desc nulls last,
      case sort when 'name' then private.fold(name) end,
      created_at desc,
      id
    limit 6 * coalesce(substring(pages from '^[1-9][0-9]{0,2}$')::integer, 1)
    offset (greatest(page, 1) - 1) * 6::bigint
  )
  select jsonb_build_object(
    'found', true,
    'data', jsonb_build_object(
      'agents', array(select private.agent_summary(agent) from shown),
      'total', (select count(*) from found),
      'expertise', private.distinct_tags(array(select unnest(listed.expertise) from listed)),
      'locations', private.distinct_tags(array(select unnest(operating_areas) from listed))
    )
  );
$function$;

REVOKE ALL ON FUNCTION "public"."agents_page"(text, text, text, text, integer, text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."agents_page"(text, text, text, text, integer, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."agents_page"(text, text, text, text, integer, text) TO "service_role";
