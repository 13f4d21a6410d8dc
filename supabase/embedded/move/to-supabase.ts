import { createClient, type WebSocketLikeConstructor } from '@supabase/supabase-js';
import { WebSocket } from 'ws';
import { createFileAdapter } from '../storage/file-adapter';
import { folderFiles } from '../storage/file-store';
import type { Destination, Move } from './destination';
import { constraintSuspensions, type Table } from './tables';

interface Project {
  url: string;
  secretKey: string;
  databaseUrl: string;
}

interface StoredObject {
  bucket_id: string;
  name: string;
}

const storedObjects =
  'select bucket_id, name, owner, owner_id, user_metadata, created_at from storage.objects';

/** Supabase Auth fails on a null in any of these. */
const neverNull = /_token|^(email|phone)_change$/;

const withoutNulls = (table: Table) => ({
  ...table,
  columns: table.columns.map((column) =>
    neverNull.test(column.name) ? { ...column, value: `coalesce(${column.name}, '')` } : column,
  ),
});

async function copyUploads(
  { url, secretKey }: Project,
  { dataDir, source, target, onProgress }: Move,
) {
  const objects = await source.query<StoredObject>(storedObjects);
  const pathOf = (object: StoredObject) => `${object.bucket_id}/${object.name}`;
  const own = new Set(objects.map(pathOf));
  const arrived = new Set((await target.query<StoredObject>(storedObjects)).map(pathOf));
  if ([...arrived].some((path) => !own.has(path)))
    throw new Error('That project holds other files, so nothing was moved.');

  const { storage } = createClient(url, secretKey, {
    auth: { persistSession: false, autoRefreshToken: false },
    // Node 20 has no WebSocket of its own.
    realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
  });
  const files = createFileAdapter(folderFiles(dataDir));
  for (const [index, object] of objects.entries()) {
    if (index % 100 === 0) onProgress(`Copying upload ${index + 1} of ${objects.length}`);
    const bucket = storage.from(object.bucket_id);
    const { body, metadata } = await files.getObject(object.bucket_id, object.name, undefined);
    const content = body as Buffer;
    async function isThere() {
      const { data } = await bucket.download(object.name);
      return data !== null && content.equals(Buffer.from(await data.arrayBuffer()));
    }
    if (arrived.has(pathOf(object)) && (await isThere())) continue;

    const { error } = await bucket.upload(object.name, content, {
      upsert: true,
      contentType: metadata.mimetype,
      headers: { 'cache-control': metadata.cacheControl },
    });
    if (error) throw new Error(`Storage refused ${pathOf(object)}: ${error.message}`);
    if (!(await isThere())) throw new Error(`The copy of ${pathOf(object)} differs.`);
  }
  return objects.length;
}

/** Storage has made its own rows, as the service. Their owners decide who may change them. */
async function restoreOwners({ source, target }: Move) {
  const [objects] = await source.query<{ json: string | null }>(
    `select json_agg(listed)::text as json from (${storedObjects}) as listed`,
  );
  await target.query(
    `update storage.objects
    set (owner, owner_id, user_metadata, created_at) = (old_row.owner, old_row.owner_id, old_row.user_metadata, old_row.created_at)
    from json_populate_recordset(null::storage.objects, $1::text::json) as old_row
    where (objects.bucket_id, objects.name) = (old_row.bucket_id, old_row.name)`,
    [objects?.json],
  );
}

/** Supabase Auth finds only the users of this instance. */
async function joinInstance({ target }: Move) {
  const found = await target.query(
    `select from pg_attribute where attrelid = 'auth.users'::regclass and attname = 'instance_id'`,
  );
  if (found.length > 0)
    await target.query(
      `update auth.users set instance_id = '00000000-0000-0000-0000-000000000000'`,
    );
}

/** A project signs its own logins, so of Auth's tables only the accounts go. Storage keeps its own. */
export const toSupabase = (project: Project): Destination => ({
  databaseUrl: project.databaseUrl,
  migrateWith: 'supabase db push --include-all',
  choose: (tables) => [
    ...tables.filter(({ name }) => /^(public|private)\./.test(name)),
    ...tables.filter(({ name }) => /^auth\.(users|identities)$/.test(name)).map(withoutNulls),
  ],
  // A project's role does not own Auth's tables, but may turn every trigger off for itself.
  suspensions: async (target) => [
    {
      suspend: 'set local session_replication_role = replica',
      resume: 'reset session_replication_role',
    },
    ...(await constraintSuspensions(
      target,
      `not convalidated and connamespace::regnamespace::text in ('public', 'private')`,
    )),
  ],
  copyUploads: (move) => copyUploads(project, move),
  finish: (move) => restoreOwners(move).then(() => joinInstance(move)),
});
