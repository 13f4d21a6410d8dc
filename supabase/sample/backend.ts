import type { EmbeddedBackend } from '../embedded';

/** As much of a backend as seeding needs. */
export type SeededBackend = Pick<
  EmbeddedBackend,
  'database' | 'fetch' | 'secretKey' | 'createConfirmedUser'
>;

export async function hasReached({ database }: SeededBackend, milestone: string) {
  const rows = await database.query('select 1 from private.milestones where name = $1', [
    milestone,
  ]);
  return rows.length > 0;
}
