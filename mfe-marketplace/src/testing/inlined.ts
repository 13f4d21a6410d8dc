import type { Host } from '@efie/contract';

type FirstData = NonNullable<Host['firstData']>;

/** A page function's answer, as the server writes it into the HTML. */
export function inlined(name: string, values: FirstData['arguments'], data: unknown): FirstData {
  const result = { found: data !== null, data };
  return { app: 'marketplace', function: name, arguments: values, result };
}
