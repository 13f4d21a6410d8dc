import { extract, loadSqlFiles, plan, type SqlFile } from '@supabase/pg-delta';
import { rowChanges } from './declared-rows';
import { newProject } from './new-project';

// Whoever applies a migration owns what it makes, and need not have this name.
const aboutOwner = /^(ALTER|GRANT|REVOKE) .* (TO|FROM) "postgres"$/;

/** The statements that take what the migrations build to what the schema files declare. */
export async function findChanges(migrations: SqlFile[], schemas: SqlFile[]) {
  const [migrated, declared] = [await newProject(), await newProject()];
  try {
    for (const { sql } of migrations) await migrated.database.exec(sql);
    const wanted = await loadSqlFiles(schemas, declared.pool, { mode: 'isolatedCluster' });
    const { actions } = plan((await extract(migrated.pool)).factBase, wanted.factBase);

    const changes = actions
      .filter(({ sql }) => !aboutOwner.test(sql))
      .map(({ sql }) => `${sql.trimEnd()};`);
    // A function may call one that is created after it.
    if (changes.length > 0) changes.unshift('set local check_function_bodies = off;');
    await migrated.database.exec(changes.join('\n'));
    return {
      statements: [...changes, ...(await rowChanges(migrated.database, declared.database))],
      losses: actions.filter(({ dataLoss }) => dataLoss === 'destructive').map(({ sql }) => sql),
    };
  } finally {
    await Promise.all([migrated.remove(), declared.remove()]);
  }
}
