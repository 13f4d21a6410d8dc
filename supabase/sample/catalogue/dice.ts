import { createHash } from 'node:crypto';

export type Dice = ReturnType<typeof createDice>;

/** Choices that look random, and are the same on every machine for the same seed. */
export function createDice(seed: string) {
  let throws = 0;
  const fraction = () =>
    createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) =>
    least + Math.floor(fraction() * (most - least + 1));

  return {
    between,
    chance: (probability: number) => fraction() < probability,
    pick: <Item>(items: readonly Item[]) => nth(items, between(0, items.length - 1)),
    shuffle: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, order: fraction() }))
        .sort((first, second) => first.order - second.order)
        .map(({ item }) => item),
  };
}

/** Counts round and round the list. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}
