import { createHmac } from 'node:crypto';
import type { AuthContext } from './context';

export interface Limit {
  /** What is counted, and against whom. */
  key: string;
  most: number;
  minutes: number;
}

/** Counts in the database, so that every server holds a visitor to the same limits. */
export function limitsOf(
  { owner, secret }: Pick<AuthContext, 'owner' | 'secret'>,
  limits: Limit[],
) {
  // A key holds an address, which is not to be stored.
  const hashed = limits.map((limit) => ({
    ...limit,
    key: createHmac('sha256', secret).update(limit.key).digest('hex'),
  }));
  const query = (sql: string) =>
    owner.query(
      `with limits as (select * from jsonb_to_recordset($1) as limits (key text, most integer, minutes integer)) ${sql}`,
      [hashed],
    );

  return {
    areReached: () =>
      query(`
        select from limits
        where most <= (select count(*) from embedded.attempts where key = limits.key and expires_at > now())
      `).then((reached) => reached.length > 0),
    count: () =>
      query(`
        , expired as (delete from embedded.attempts where expires_at <= now())
        insert into embedded.attempts select key, now() + make_interval(mins => minutes) from limits
      `),
  };
}
