import { privateStoragePrefix } from '@efie/contract';

export const compareLimit = 2;

/** Only what the tray shows. The comparison reads the listing afresh. */
export interface ComparePick {
  id: number;
  title: string;
}

const key = `${privateStoragePrefix}compare`;

const isPick = (pick: Partial<ComparePick> | null): pick is ComparePick =>
  typeof pick?.id === 'number' && typeof pick.title === 'string';

export function readPicks(): ComparePick[] {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? '[]') as Partial<ComparePick>[];
    return stored.filter(isPick).slice(0, compareLimit);
  } catch {
    return [];
  }
}

export function writePicks(picks: ComparePick[]) {
  try {
    localStorage.setItem(key, JSON.stringify(picks));
  } catch {
    // Where storage is forbidden or full, only a reload loses them.
  }
}
