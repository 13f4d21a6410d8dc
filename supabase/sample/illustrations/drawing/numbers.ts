export type Random = (low: number, high: number) => number;

/** A Park–Miller generator: the same seed always draws the same picture. */
export function seededRandom(seed: number): Random {
  let state = ((seed + 1) * 2654435761) % 2147483647;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state / 2147483647) * (high - low);
  };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.floor(count) }, (_, index) => make(index));
}

export function cycle<Items extends readonly [unknown, ...unknown[]]>(
  items: Items,
  index: number,
): Items[number] {
  return items[index % items.length] ?? items[0];
}

export function round(value: number, places = 0): number {
  return Math.round(value * 10 ** places) / 10 ** places;
}
