import { fieldNames, type Stated } from '../columns/fields';

/** 64 bits, from two multiplicative hashes. It tells one lister's rows apart, and hides nothing. */
export function hash(text: string) {
  const halves = [0x01000193, 0x5bd1e995].map((multiplier) => {
    let state = text.length;
    for (let index = 0; index < text.length; index += 1) {
      state = Math.imul(state ^ text.charCodeAt(index), multiplier);
      state ^= state >>> 15;
    }
    return (state >>> 0).toString(16).padStart(8, '0');
  });
  return halves.join('');
}

/**
 * The same for a row however its file was saved, and whatever rate or places the lister then gave.
 * Stored fingerprints depend on it: a change here makes old files import a second time.
 */
export function fingerprintOf(own: Stated, { location, place }: Stated): string {
  const stated: Stated = {
    location,
    place,
    ...own,
    page: undefined,
    agent: undefined,
    notes: undefined,
  };
  const known = [...fieldNames].sort().filter((name) => stated[name] !== undefined);
  // Cedis are what an amount is in when it does not say.
  const text = JSON.stringify(
    known.map((name) => [name, stated[name]]),
    (key, value: unknown) => (key === 'currency' && value === 'GHS' ? undefined : value),
  );
  return hash(text.toLowerCase());
}
