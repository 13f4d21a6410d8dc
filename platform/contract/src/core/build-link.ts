export type LinkParameters = Record<string, string | number | undefined>;

/** Fills a pattern's `:names` from the parameters, drops those not given, and puts the others in the query. */
export function buildLink(pattern: string, parameters: LinkParameters = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined && value !== '') query.set(name, String(value));
  }
  const path = pattern.replace(/\/:(\w+)/g, (_match, name: string) => {
    const value = query.get(name);
    query.delete(name);
    return value ? `/${encodeURIComponent(value)}` : '';
  });
  const search = query.toString();
  return search ? `${path}?${search}` : path;
}
