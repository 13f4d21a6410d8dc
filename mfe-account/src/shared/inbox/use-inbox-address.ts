import { useLocation, useSearchParams } from 'react-router-dom';

/** Anything else in the address counts as absent, so the database is never sent what it cannot read. */
const positiveNumber = (text: string | null) =>
  text && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;

/** A tab's state, which lives in the query so that reloading, Back and mailed links all work. */
export function useInboxAddress() {
  const { pathname } = useLocation();
  const [query] = useSearchParams();

  /** This address with some parameters set, and those given as `undefined` removed. */
  function changed(changes: Record<string, string | number | undefined>) {
    const next = new URLSearchParams(query);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) next.delete(name);
      else next.set(name, String(value));
    }
    return { pathname, search: next.toString() };
  }

  return {
    pathname,
    box: query.get('box'),
    page: positiveNumber(query.get('page')) ?? 1,
    conversation: positiveNumber(query.get('conversation')),
    listing: positiveNumber(query.get('listing')),
    changed,
  };
}
