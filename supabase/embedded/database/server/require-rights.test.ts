import { PGlite } from '@electric-sql/pglite';
import { requireRights } from './require-rights';

test('a server that lacks extensions is told to install them, before anything is changed', async () => {
  const bare = await PGlite.create();
  const query = async (sql) => (await bare.query(sql)).rows;

  await expect(requireRights({ query })).rejects.toThrow(
    /lacks the extensions btree_gist, fuzzystrmatch, pgcrypto, postgis, unaccent\. Install/,
  );
  expect(await query(`select from pg_roles where rolname = 'anon'`)).toEqual([]);
  await bare.close();
});
