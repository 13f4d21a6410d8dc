import type { RouteDeclaration } from '@efie/contract/core';
import { generatePath } from 'react-router-dom';
import type { MatchedRoute } from '../page/match-route';

/** What WhatsApp, Facebook and advertisers add to a link. */
const tracking = /^(utm_\w+|fbclid|gclid|gbraid|wbraid|msclkid|igshid|ttclid)$/;

/** A route's one spelling of a path, whatever the case and slashes of the address that was used. */
export const pathOf = (route: RouteDeclaration, parameters: MatchedRoute['parameters']) =>
  generatePath(route.path, parameters);

/** Only the parameters that the page function reads make another page of the same route. */
export function canonicalPathOf({ route, parameters }: MatchedRoute, query: URLSearchParams) {
  const sources: string[] = Object.values(route.data?.arguments ?? {});
  const isRead = (name: string) =>
    sources.includes(`query.${name}`) || (sources.includes('query') && !tracking.test(name));

  const kept = new URLSearchParams([...query].filter(([name, value]) => value && isRead(name)));
  kept.sort();
  return pathOf(route, parameters) + (kept.size > 0 ? `?${kept}` : '');
}
