import { createSearchParams } from 'react-router-dom';

type Query = Record<string, string | number | undefined>;

/** A parameter without a value is left out. */
function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  const search = createSearchParams(given as [string, string][]).toString();
  return search ? `${path}?${search}` : path;
}

/** What an enquiry or a booking is about: a listing, an agent, or neither. */
type Subject = { property?: number; agent?: number };

export const listingPath = (id: number) => `/properties/${id}`;
export const reservePath = (id: number) => `/properties/${id}/reserve`;
export const addListingPath = '/properties/add';
export const editListingPath = (id: number, step?: string) =>
  withQuery(`/properties/${id}/edit`, { step });
export const importPath = '/properties/import';
export const needsPhotosPath = '/properties/import/photos';
export const agencyPath = (id: number, page?: number) => withQuery(`/agencies/${id}`, { page });
export const areaPath = (slug: string) => `/areas/${slug}`;
export const tourPath = (id: number) => `/tour/${id}`;
export const searchPath = (query: Query = {}) => withQuery('/properties', query);
export const contactPath = (subject: Subject = {}) => withQuery('/contact', subject);
export const appointmentPath = (subject: Subject = {}) => withQuery('/appointment', subject);
