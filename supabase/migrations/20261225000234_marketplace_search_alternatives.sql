-- How many listings a query would find after each of up to twelve changes to it, for suggesting
-- which filter to relax.
create function public.count_alternatives(filters jsonb, changes jsonb)
returns jsonb
language sql
stable
security definer
set search_path = ''
return to_jsonb(array(
  select private.count_matches(private.parse_search_filters(filters || change))
  from jsonb_path_query(changes, '$[0 to 11]') as change
));

grant execute on function public.count_alternatives to anon, authenticated;
