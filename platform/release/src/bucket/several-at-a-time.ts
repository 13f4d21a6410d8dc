const atOnce = 8;

/** Stops at the first failure, but only once nothing is still under way, so that undoing is safe. */
export async function severalAtATime<Item>(items: Item[], work: (item: Item) => Promise<unknown>) {
  const waiting = items.values();
  const failures: unknown[] = [];
  async function takeTurns() {
    for (const item of waiting) {
      await work(item).catch((error: unknown) => failures.push(error));
      if (failures.length > 0) return;
    }
  }
  await Promise.all(Array.from({ length: atOnce }, takeTurns));
  if (failures.length > 0) throw failures[0];
}
