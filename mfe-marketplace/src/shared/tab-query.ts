/** A page number or an id from an address, or nothing if it is not one that the database takes. */
export const numberIn = (text: string | null) =>
  text && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;

/** A link to the same tab with some parameters changed. `undefined` removes one. */
export function changedQuery(
  query: URLSearchParams,
  changes: Record<string, string | number | undefined>,
) {
  const next = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, String(value));
  }
  return { search: next.toString() };
}
