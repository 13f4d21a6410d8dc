import type { Address, Place } from '../../places';
import type { Lookups } from '../stored/lookups';
import { fold } from '../values/text';

interface Match {
  /** The text, folded. The same key is asked about once. */
  key: string;
  place?: Place;
  isWhole: boolean;
  isDoubtful: boolean;
  suggestions: Place[];
}

export interface PlaceQuestion extends Match {
  text: string;
  rowCount: number;
}

export const placeLabels = (places: Place[]) => new Map(places.map(({ id, label }) => [id, label]));

/** To about two kilometres, so that neighbours share one question to the site. */
const coarse = (degrees?: number) => degrees && Math.round(degrees * 50) / 50;
const withCoarsePin = ({ text, latitude, longitude }: Address) => ({
  text,
  latitude: coarse(latitude),
  longitude: coarse(longitude),
});
const keyOf = (address: Address) => JSON.stringify(withCoarsePin(address));

/** Has the site match a file's addresses, and gives its answer for any of them. A pin settles what the words leave open. */
export async function matchAddresses(addresses: Address[], places: Place[], lookups: Lookups) {
  const byId = new Map<number | null, Place>(places.map((place) => [place.id, place]));
  const matches = new Map<string, Match>();

  async function match(some: Address[]) {
    const answers = await lookups.matchPlaces(some);
    some.forEach((address, index) =>
      matches.set(keyOf(address), {
        key: fold(address.text),
        place: byId.get(answers[index]?.placeId ?? null),
        isWhole: Boolean(answers[index]?.isWhole),
        isDoubtful: !answers[index]?.isCertain,
        suggestions: answers[index]?.suggestions.flatMap((id) => byId.get(id) ?? []) ?? [],
      }),
    );
  }
  const find = (address: Address): Match =>
    matches.get(keyOf(address)) ??
    matches.get(keyOf({ text: address.text })) ?? {
      key: fold(address.text),
      isWhole: false,
      isDoubtful: true,
      suggestions: [],
    };

  await match([...new Set(addresses.map(({ text }) => text))].map((text) => ({ text })));
  await match(
    addresses.filter((each) => each.latitude && find(each).isDoubtful).map(withCoarsePin),
  );
  return (text: string, pin?: Omit<Address, 'text'>) =>
    find({ text, latitude: pin?.latitude, longitude: pin?.longitude });
}

export type PlaceMatcher = Awaited<ReturnType<typeof matchAddresses>>;
