/** Where an argument of a page function comes from. `query` is the whole query, as an object. */
export type ArgumentSource = 'query' | `query.${string}` | `path.${string}`;

export type PageArguments = Record<string, string | Record<string, string>>;

/** What a page function returns. Picture paths are relative to the Supabase address. */
export interface PageData<Data = unknown> {
  found: boolean;
  title?: string | null;
  description?: string | null;
  image?: string | null;
  jsonLd?: unknown;
  data: Data;
}

/** The call that the server made for the page asked for, and its answer. */
export interface FirstData {
  app: string;
  function: string;
  arguments: PageArguments;
  result: PageData;
}

// Page functions are called by GET, so the arguments must fit in an address.
const longestValue = 300;
const mostParameters = 30;

const clip = (text: string) => [...text].slice(0, longestValue).join('').replaceAll('\0', '');

/**
 * The query as a page function takes it. Server and browser must agree, so both use this. A form
 * repeats the name of its checkboxes, and their values become one list with commas.
 */
export function queryObject(query: URLSearchParams): Record<string, string> {
  const entries = [...query].filter(([, value]) => value !== '').slice(0, mostParameters);
  const all = (name: string) => new Set(query.getAll(name).filter(Boolean));
  return Object.fromEntries(entries.map(([name]) => [clip(name), clip([...all(name)].join())]));
}

export function pageArguments(
  sources: Record<string, ArgumentSource>,
  path: Record<string, string | undefined>,
  query: URLSearchParams,
): PageArguments {
  const read = (source: ArgumentSource) => {
    if (source === 'query') return queryObject(query);
    const name = source.slice(source.indexOf('.') + 1);
    return clip((source.startsWith('path.') ? path[name] : query.get(name)) ?? '');
  };
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, read(source)]));
}

/** The arguments as the query of a GET, where an object travels as JSON. */
export function encodeArguments(values: PageArguments): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );
}
