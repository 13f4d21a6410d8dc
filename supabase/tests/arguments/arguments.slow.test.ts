import fc from 'fast-check';
import { self } from '../access/callers';
import { entries } from '../access/list';
import { openStage, stepsFor } from '../access/runner/stage';
import { argumentsFor } from './arbitraries';

const seed = Number(process.env.EFIE_TEST_SEED ?? 1);
const numRuns = Number(process.env.EFIE_TEST_RUNS ?? 8);

const exposedFunctions = `
  select
    proname as name,
    provolatile <> 'v' as "isReadOnly",
    pg_get_functiondef(pg_proc.oid) as source,
    (
      select jsonb_object_agg(proargnames[place], format_type(type, null))
      from unnest(proargtypes::oid[]) with ordinality as argument (type, place)
    ) as types
  from pg_proc
  where pronamespace = 'public'::regnamespace and pronargs > 0 and prokind = 'f'
  order by proname
`;
const keysInSql = `
  select distinct (regexp_matches(pg_get_functiondef(oid), '->>? ''(\\w+)''', 'g'))[1] as key
  from pg_proc
  where pronamespace in ('public'::regnamespace, 'private'::regnamespace) and prokind = 'f'
  union
  select attname from pg_attribute where attrelid = 'public.properties'::regclass and attnum > 0
  order by key
`;

let stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.stop());

const asText = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.slice(0, 1000) : JSON.stringify(value).slice(0, 1000),
    ]),
  );

/** Calls it as someone who may, in the situation that its entry in the access test arranges. */
async function faultIn({ name, isReadOnly, source, types }, keys, index) {
  const entry = entries.find((each) => each.kind === 'function' && each.name === name);
  const actor = stage.actors[entry?.allowed?.[0] ?? 'service'];
  const good = JSON.parse(JSON.stringify(entry?.args ?? {}).replaceAll(self, actor.id));
  const words = [...source.matchAll(/'([\w -]{1,30})'/g)].map(([, word]) => word);
  await stage.arrange(stepsFor(entry?.given));

  const isAnswered = async (values, prefersGet) => {
    const get = isReadOnly && prefersGet;
    const call = actor.client.rpc(name, get ? asText(values) : values, { get });
    const { status, error } = await call.retry(false);
    if (status === 0 || status >= 500) throw new Error(`${status} ${error.code} ${error.message}`);
  };
  const values = argumentsFor(types, good, { words, keys });
  const result = await fc.check(fc.asyncProperty(values, fc.boolean(), isAnswered), {
    seed: seed + index,
    numRuns,
    endOnFailure: true,
  });
  const sent = fc.stringify(result.counterexample).slice(0, 500);
  return result.failed ? [`${name}(${sent}): ${result.errorInstance.message}`] : [];
}

test(
  'no argument makes an exposed function fail with a server error, or harms the database',
  async () => {
    const functions = await stage.query(exposedFunctions);
    const keys = (await stage.query(keysInSql)).map(({ key }) => key);
    const faults = [];
    for (const [index, each] of functions.entries()) {
      faults.push(...(await faultIn(each, keys, index)));
    }

    expect(functions.map(({ name }) => name)).toContain('search_page');
    expect(faults).toEqual([]);
    expect((await stage.actors.anonymous.client.rpc('search_page')).data.found).toBe(true);
  },
  numRuns * 30_000,
);
