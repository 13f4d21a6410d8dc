import type { Descriptor, Registry, RouteDeclaration } from '@efie/contract/core';
import { matchPath, matchRoutes } from 'react-router-dom';

export interface MatchedRoute {
  descriptor: Descriptor;
  route: RouteDeclaration;
  parameters: Record<string, string | undefined>;
}

/** Matches with the shell's own router, so that the two cannot disagree on who owns a path. */
export function matchRoute(
  { shell, remotes, unavailable = [] }: Registry,
  pathname: string,
): MatchedRoute | 'unavailable' | undefined {
  const candidates: { path: string; owner?: Omit<MatchedRoute, 'parameters'> }[] = [
    ...[shell, ...remotes].flatMap((descriptor) =>
      descriptor.routes.map((route) => ({ path: route.path, owner: { descriptor, route } })),
    ),
    ...unavailable.map((path) => ({ path })),
  ];
  const [match] = matchRoutes(candidates, pathname) ?? [];
  if (!match) return undefined;
  return match.route.owner ? { ...match.route.owner, parameters: match.params } : 'unavailable';
}

export function matchRedirect({ remotes }: Registry, pathname: string): string | undefined {
  return remotes.flatMap(({ redirects }) => redirects).find(({ from }) => matchPath(from, pathname))
    ?.to;
}
