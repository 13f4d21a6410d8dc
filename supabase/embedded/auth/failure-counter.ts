/** Counts recent failures by key, and forgets a key once all of its failures have aged out. */
export function createFailureCounter(limit: number, windowMilliseconds: number) {
  // Kept in order of latest failure, so that the keys to forget are at the front.
  const failures = new Map<string, number[]>();
  const recent = (key: string) =>
    (failures.get(key) ?? []).filter((time) => time > Date.now() - windowMilliseconds);

  return {
    isExhausted: (key: string) => recent(key).length >= limit,
    add(key: string) {
      const times = [...recent(key), Date.now()];
      failures.delete(key);
      failures.set(key, times);
      for (const oldest of failures.keys()) {
        if (recent(oldest).length > 0) break;
        failures.delete(oldest);
      }
    },
  };
}
