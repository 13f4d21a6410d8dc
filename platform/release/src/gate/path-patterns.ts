const parameter = ':';
const rest = '*';

/** Each list of segments that a router pattern stands for: an optional segment makes two. */
function shapesOf(pattern: string): string[][] {
  const segments = pattern.toLowerCase().split('/').filter(Boolean);
  return segments.reduce<string[][]>(
    (shapes, segment) => {
      const name = segment.startsWith(':') ? parameter : segment.replace(/\?$/, '');
      const longer = shapes.map((shape) => [...shape, name]);
      const all = segment.endsWith('?') ? [...shapes, ...longer] : longer;
      return [...new Map(all.map((shape) => [shape.join('/'), shape])).values()];
    },
    [[]],
  );
}

function meet([first, ...others]: string[], [second, ...remaining]: string[]): boolean {
  if (first === rest || second === rest) return true;
  if (first === undefined || second === undefined) return first === second;
  return (first === second || [first, second].includes(parameter)) && meet(others, remaining);
}

/** Whether some address matches both patterns. */
export const overlap = (first: string, second: string) =>
  shapesOf(first).some((shape) => shapesOf(second).some((other) => meet(shape, other)));

/** How many segments a pattern spells out before its first parameter. */
export const fixedSegments = (pattern: string) =>
  pattern
    .replace(/[^/]*[:*?].*/, '')
    .split('/')
    .filter(Boolean).length;
