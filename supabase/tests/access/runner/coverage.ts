import type { Entry } from '../entries';
import type { Stage } from './stage';

/** Each overload of a function is a row. A trigger's function cannot be called. */
const exposedSql = `
  select case when relkind in ('v', 'm') then 'view ' else 'table ' end || relname as object
  from pg_class
  where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'f', 'v', 'm')
  union all
  select 'bucket ' || id from storage.buckets
  union all
  select 'function ' || proname
  from pg_proc
  where pronamespace = 'public'::regnamespace and prorettype <> 'trigger'::regtype
  order by object
`;

/** Refusals alone would also be the answer to a call with the wrong arguments. */
const provesSomething = (entry: Entry) =>
  entry.kind !== 'function' ||
  entry.openTo === 'service' ||
  Boolean(entry.allowed?.length ?? entry.despiteSuspension);

/** Gives a sentence for each object that the API exposes and the entries do not try. */
export async function gapsIn(entries: Entry[], stage: Stage) {
  const exposed = (await stage.query<{ object: string }>(exposedSql)).map(({ object }) => object);

  return exposed.flatMap((object, position) => {
    const own = entries.filter(({ kind, name }) => `${kind} ${name}` === object);
    if (exposed.indexOf(object) < position)
      return `${object} is overloaded: give each its own name`;
    if (own.length === 0) return `${object} has no entry in supabase/tests/access/features`;
    return own.some(provesSomething) ? [] : `${object} needs an entry that somebody is allowed`;
  });
}
