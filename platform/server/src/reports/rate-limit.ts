const windowMilliseconds = 60_000;
const mostAddresses = 10_000;

/** Counts in memory, by the minute, so that no address is stored and a flood costs no query. */
export function rateLimit(mostPerMinute: number) {
  const uses = new Map<string, number>();
  let windowEnd = 0;

  return function allows(address: string) {
    if (Date.now() >= windowEnd) {
      uses.clear();
      windowEnd = Date.now() + windowMilliseconds;
    }
    if (uses.size >= mostAddresses && !uses.has(address)) return false;
    const count = (uses.get(address) ?? 0) + 1;
    uses.set(address, count);
    return count <= mostPerMinute;
  };
}
