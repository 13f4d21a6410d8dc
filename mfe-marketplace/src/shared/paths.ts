import { createSearchParams } from 'react-router-dom';

export function listingPath(id: number): string {
  return `/properties/${id}`;
}

/** The results page. A parameter without a value is left out. */
export function searchPath(query: Record<string, string | undefined> = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? `/properties?${createSearchParams(given).toString()}` : '/properties';
}
