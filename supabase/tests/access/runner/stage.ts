import type { SupabaseClient } from '@supabase/supabase-js';
import { readFile } from 'node:fs/promises';
import { startPrivateBackend } from '../../../testing/private-backend';
import { emailOf, ids, password } from '../callers';
import type { Row, Rows } from '../entries';
import { ownerPhone, world } from '../world';

export interface Actor {
  client: SupabaseClient;
  role: 'anon' | 'authenticated' | 'service_role';
  /** One who has no account poses as the counterpart. */
  id: string;
}

export interface Step {
  table: string;
  row: Row;
  isAbsent?: boolean;
}

/** An update is the removal of one row and the addition of another. */
export interface Change {
  table: string;
  row: Row;
  isAdded: boolean;
}

export const stepsFor = (rows: Rows = {}): Step[] =>
  Object.entries(rows).flatMap(([table, some]) => [some].flat().map((row) => ({ table, row })));

function accountSql([person, id]: [string, string]) {
  const metadata = {
    full_name: `Sample ${person}`,
    role: person === 'user' ? 'user' : 'landlord',
    phone: person === 'owner' ? ownerPhone : null,
  };
  return `
    insert into auth.users (id, email, encrypted_password, email_confirmed_at, raw_user_meta_data)
    values (
      '${id}', '${emailOf(person)}', crypt('${password}', gen_salt('bf', 4)), now(),
      '${JSON.stringify(metadata)}'
    );`;
}

/** A backend of its own that holds the world, with each caller signed in. */
export async function openStage(fixture = '') {
  const backend = await startPrivateBackend({
    fixture: `
      ${fixture};
      ${await readFile(new URL('journal.sql', import.meta.url), 'utf8')}
      ${Object.entries(ids).map(accountSql).join('')}
      update public.user_roles set role = 'admin' where user_id = '${ids.admin}';`,
  });
  const { ownerQuery: query } = backend;

  async function arrange(steps: Step[], isOwnerSuspended = false) {
    const [result] = await query<{ planted: Row | null }>(
      'select journal.arrange($1::text::jsonb, $2) as planted',
      [JSON.stringify(steps), isOwnerSuspended ? ids.owner : null],
    );
    return result?.planted ?? {};
  }

  async function signIn(person: keyof typeof ids): Promise<Actor> {
    const client = backend.anonymousClient();
    const { error } = await client.auth.signInWithPassword({ email: emailOf(person), password });
    if (error) throw error;
    return { client, role: 'authenticated', id: ids[person] };
  }

  const owner = await signIn('owner');
  const actors = {
    anonymous: { client: backend.anonymousClient(), role: 'anon', id: ids.counterpart },
    owner,
    user: await signIn('user'),
    landlord: await signIn('landlord'),
    admin: await signIn('admin'),
    colleague: await signIn('colleague'),
    former: await signIn('former'),
    rival: await signIn('rival'),
    // The same session, because a suspension must not wait for a token to expire.
    suspended: owner,
    service: { client: backend.serviceClient(), role: 'service_role', id: ids.counterpart },
  } satisfies Record<string, Actor>;

  await arrange([
    ...stepsFor(world),
    { table: 'private.agency_members', row: { user_id: ids.former }, isAbsent: true },
  ]);
  await query('call journal.start()');

  return {
    actors: actors as Record<keyof typeof actors, Actor>,
    arrange,
    changes: () => query<Change>('select * from journal.changes()'),
    query,
    stop: backend.stop,
  };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;
