/** A TypeScript type as data. A string names a kind of value, as `typeof` does, or "any". */
export type Shape =
  | string
  | { is: unknown }
  | { anyOf: Shape[] }
  | { each: Shape }
  | { keys: Record<string, Shape>; others?: Shape };

/** What is wrong with a value, by its path. Keys that the shape does not name are free. */
export function mismatches(shape: Shape, value: unknown, path: string): string[] {
  const wrong = () => [`${path} is ${JSON.stringify(value)?.slice(0, 40) ?? 'missing'}`];
  if (typeof shape === 'string') return [typeof value, 'any'].includes(shape) ? [] : wrong();
  if ('is' in shape) return value === shape.is ? [] : wrong();
  if ('anyOf' in shape) {
    const tries = shape.anyOf.map((option) => mismatches(option, value, path));
    if (tries.some((faults) => faults.length === 0)) return [];
    return tries.find(([fault]) => !fault?.startsWith(`${path} `)) ?? wrong();
  }
  if ('each' in shape) {
    if (!Array.isArray(value)) return wrong();
    return value.flatMap((item) => mismatches(shape.each, item, `${path}[]`));
  }
  if (typeof value !== 'object' || value === null) return wrong();
  return Object.keys({ ...shape.keys, ...value }).flatMap((key) =>
    mismatches(shape.keys[key] ?? shape.others ?? 'any', Reflect.get(value, key), `${path}.${key}`),
  );
}
