import type { OwnerDatabase } from './engine';

const waitMilliseconds = 500;

// By half, so that the work of analysing stays in line with the rows written.
const analyzeGrownTables = `
  do $$
  declare
    grown regclass;
  begin
    for grown in
      select oid
      from pg_class
      where relkind = 'r'
        and relnamespace not in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)
        and pg_relation_size(oid) / 8192 > relpages * 1.5 + 4
    loop
      execute format('analyze %s', grown);
    end loop;
  end;
  $$
`;

/**
 * PGlite has no autovacuum, so it would keep the plans that it made for empty tables, and each row
 * of a large import would read all the rows before it.
 */
export function autoAnalyze(owner: OwnerDatabase) {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<unknown> | undefined;
  let isStopped = false;

  function analyze() {
    timer = undefined;
    running = owner
      .query(analyzeGrownTables)
      .catch((error: unknown) => console.error('Tables could not be analysed:', error));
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
