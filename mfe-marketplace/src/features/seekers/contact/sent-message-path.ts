import { createSearchParams } from 'react-router-dom';

export function sentMessagePath(ids: { property?: number; agent?: number }): string {
  const query = createSearchParams({ sent: 'message' });
  for (const [name, id] of Object.entries(ids)) query.set(name, String(id));
  return `/confirmation?${query}`;
}
