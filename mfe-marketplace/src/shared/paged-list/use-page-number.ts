import { useSearchParams } from 'react-router-dom';

/** The query's `page`. A malformed one is the first. */
export function usePageNumber() {
  const [query] = useSearchParams();
  return Number(/^\d{1,4}$/.exec(query.get('page') ?? '') ?? 1);
}
