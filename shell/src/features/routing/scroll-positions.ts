const storageKey = 'efie-scroll';
const mostKept = 100;

/** The router calls every newly opened address "default", so those are told apart by the address. */
export const entryKey = (key: string) =>
  key === 'default' ? location.pathname + location.search : key;

/** How far each history entry was scrolled. It outlasts a reload, where storage is allowed. */
export function loadScrollPositions(): Map<string, number> {
  try {
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const positions = new Map(
      JSON.parse(sessionStorage.getItem(storageKey) ?? '[]') as [string, number][],
    );
    // Opened anew, it has not been scrolled yet.
    if (visit?.type === 'navigate') positions.delete(entryKey('default'));
    return positions;
  } catch {
    return new Map();
  }
}

export function saveScrollPositions(positions: Map<string, number>) {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify([...positions].slice(-mostKept)));
  } catch {
    // Without storage, a reload starts at the top.
  }
}
