import type { Supabase } from '@efie/contract';
import type { PlannedRow } from '../plan/plan';

/** Small enough that the embedded backend, which does one thing at a time, keeps serving others. */
export const batchSize = 100;

const refusals = {
  missing: 'This listing was deleted after the preview.',
  edited: 'This listing was edited after the preview. Import the row again to overwrite that.',
  unverified:
    'Publishing needs every number on it verified under Profile. Verify them, or import it as a draft.',
  invalid: 'The site did not accept this listing. Check its values.',
};

const unreachable = {
  code: '',
  message: 'The server could not be reached. Check your connection.',
};

/** Sends one batch, and gives its rows as they turned out. Sending it twice writes it once. */
export async function writeRows(supabase: Supabase, rows: PlannedRow[]) {
  const listings = rows.map(({ write }) => ({ ...write }));
  const { data, error } = await supabase.rpc('import_listings', { listings });
  if (error) return { error: error.code ? error : unreachable };

  const written = rows.map((row, index): PlannedRow => {
    const reason = data[index];
    if (!reason) return row;
    return { ...row, outcome: 'refused', problems: [{ isError: true, message: refusals[reason] }] };
  });
  return { written };
}
