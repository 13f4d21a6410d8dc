import type { OwnerDatabase } from './engine';

const waitMilliseconds = 500;

// By a quarter, so that the work stays in line with the rows written.
const grownTables = `
  select oid::regclass::text as name
  from pg_class
  where relkind = 'r'
    and relnamespace not in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)
    and pg_relation_size(oid) / 8192 > relpages * 1.25 + 4
`;

async function vacuumGrownTables(owner: OwnerDatabase) {
  for (const { name } of await owner.query<{ name: string }>(grownTables)) {
    await owner.query(`vacuum (analyze) ${name}`);
  }
}

/**
 * PGlite has no autovacuum, so it would keep the plans that it made for empty tables, and each row
 * of a large import would read all the rows before it. Nor could it answer from an index alone,
 * which it does only for rows that a vacuum has seen.
 */
export function autoAnalyze(owner: OwnerDatabase) {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<unknown> | undefined;
  let isStopped = false;

  function analyze() {
    timer = undefined;
    running = vacuumGrownTables(owner).catch((error: unknown) =>
      console.error('Tables could not be analysed:', error),
    );
  }

  return {
    afterWrite() {
      if (!isStopped) timer ??= setTimeout(analyze, waitMilliseconds).unref();
    },
    stop: async () => {
      isStopped = true;
      clearTimeout(timer);
      await running;
    },
  };
}
