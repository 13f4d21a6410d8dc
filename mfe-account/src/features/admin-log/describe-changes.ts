import type { AdminAction } from './get-log';

/** The log holds every value as text, and a list as JSON. */
function readable(value: string | null) {
  if (value === 'true' || value === 'false') return value === 'true' ? 'yes' : 'no';
  if (value === '[]') return null;
  return value?.replace(/^\["(.*)"\]$/s, (_, items: string) => items.replaceAll('", "', ', '));
}

/** A line for each column: "Cedis per unit: 12 → 13". */
export function describeChanges(changes: AdminAction['changes']) {
  return Object.entries(changes).flatMap(([column, values]) => {
    const [before, after] = values.map(readable);
    const label = column.charAt(0).toUpperCase() + column.slice(1).replaceAll('_', ' ');
    if (before) return `${label}: ${before} → ${after ?? 'none'}`;
    return after ? `${label}: ${after}` : [];
  });
}
