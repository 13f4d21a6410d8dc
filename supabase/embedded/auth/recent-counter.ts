/** Counts recent events by key, and forgets a key once all of its events have aged out. */
export function createRecentCounter(limit: number, windowMilliseconds: number) {
  // Kept in order of latest event, so that the keys to forget are at the front.
  const events = new Map<string, number[]>();
  const recent = (key: string) =>
    (events.get(key) ?? []).filter((time) => time > Date.now() - windowMilliseconds);

  return {
    isExhausted: (key: string) => recent(key).length >= limit,
    add(key: string) {
      const times = [...recent(key), Date.now()];
      events.delete(key);
      events.set(key, times);
      for (const oldest of events.keys()) {
        if (recent(oldest).length > 0) break;
        events.delete(oldest);
      }
    },
  };
}
