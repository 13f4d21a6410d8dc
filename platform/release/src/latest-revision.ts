/**
 * Finds the last revision without listing them, which works because they have no gaps. It asks once
 * when `known` is still the last, and about twice the logarithm of the distance when it is not.
 */
export async function latestRevision(
  exists: (revision: number) => Promise<boolean>,
  known = 0,
): Promise<number> {
  let found = known;
  let step = 1;
  for (; await exists(found + step); step *= 2) found += step;
  for (step /= 2; step >= 1; step /= 2) {
    if (await exists(found + step)) found += step;
  }
  return found;
}
