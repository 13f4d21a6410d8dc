import { sameSitePath } from '@efie/contract';
import { createSearchParams, useSearchParams } from 'react-router-dom';

/** The page that the visitor came from, which each step of signing in hands to the next. */
export function useFrom() {
  const [query] = useSearchParams();
  const from = sameSitePath(query.get('from'));
  const keepingFrom = (path: string) =>
    from ? `${path}?${createSearchParams({ from }).toString()}` : path;
  return { from, keepingFrom };
}
