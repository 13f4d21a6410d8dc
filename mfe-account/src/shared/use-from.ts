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
