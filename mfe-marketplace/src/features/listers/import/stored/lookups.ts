import type { Supabase } from '@efie/contract';
import type { Address, PlaceMatch } from '../../places';

/** The median in an area: of a sale, of a rent by the month, or of a plot of 70 by 100 feet. */
export interface UsualPrice {
  placeId: number;
  deal: 'buy' | 'rent';
  /** A number of bedrooms, or "plot". */
  band: string;
  median: number;
}

/** What a preview asks the site. */
export interface Lookups {
  matchPlaces: (addresses: Address[]) => Promise<PlaceMatch[]>;
  usualPrices: (placeIds: number[]) => Promise<UsualPrice[]>;
}

/** In small batches, and each thing once, because a preview is worked out again at every answer. */
function remembering<Key, Answer>(batchSize: number, ask: (keys: Key[]) => Promise<Answer[]>) {
  const answers = new Map<string, Answer>();
  return async (keys: Key[]) => {
    const names = keys.map((key) => JSON.stringify(key));
    const unknown = [...new Set(names)].filter((name) => !answers.has(name));
    for (let start = 0; start < unknown.length; start += batchSize) {
      const batch = unknown.slice(start, start + batchSize);
      const found = await ask(batch.map((name) => JSON.parse(name) as Key));
      found.forEach((answer, index) => answers.set(batch[index] ?? '', answer));
    }
    return names.flatMap((name) => answers.get(name) ?? []);
  };
}

export function createLookups(connect: () => Promise<Supabase>): Lookups {
  const usualPrices = remembering(20, async (ids: number[]) => {
    const { data } = await (await connect()).rpc('usual_prices', { place_ids: ids }).throwOnError();
    return ids.map((id) => data.filter(({ placeId }) => placeId === id));
  });
  return {
    matchPlaces: remembering(50, async (addresses: Address[]) => {
      return (await (await connect()).rpc('match_places', { addresses }).throwOnError()).data;
    }),
    usualPrices: async (ids) => (await usualPrices(ids)).flat(),
  };
}
