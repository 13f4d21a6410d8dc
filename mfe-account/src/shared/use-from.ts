import { sameSitePath } from '@efie/contract';
import { createSearchParams, useSearchParams } from 'react-router-dom';

/** The page that the visitor came from, which each step of signing in hands to the next. */
export function useFrom() {
  const [query] = useSearchParams();
  const from = sameSitePath(query.get('from'));

  function keepingFrom(path: string, others: Record<string, string> = {}) {
    const search = createSearchParams(from ? { ...others, from } : others).toString();
    return search ? `${path}?${search}` : path;
  }
  return { from, keepingFrom };
}

/** The `from` in the address that a mailed link was asked to return to, as query parameters. */
export function fromIn(returnUrl: string | null | undefined): Record<string, string> {
  const from = sameSitePath(new URLSearchParams(returnUrl?.replace(/^[^?]*/, '')).get('from'));
  return from ? { from } : {};
}
