import type { Descriptor, Registry, RouteDeclaration } from '@efie/contract/core';
import { matchPath, matchRoutes } from 'react-router-dom';

export interface MatchedRoute {
  descriptor: Descriptor;
  route: RouteDeclaration;
  parameters: Record<string, string | undefined>;
}

/** Matches with the shell's own router, so that the two cannot disagree on who owns a path. */
export function matchRoute(
  { shell, remotes }: Registry,
  pathname: string,
): MatchedRoute | undefined {
  const candidates = [shell, ...remotes].flatMap((descriptor) =>
    descriptor.routes.map((route) => ({ path: route.path, descriptor, route })),
  );
  const [match] = matchRoutes(candidates, pathname) ?? [];
  return match && { ...match.route, parameters: match.params };
}

export function matchRedirect({ remotes }: Registry, pathname: string): string | undefined {
  return remotes.flatMap(({ redirects }) => redirects).find(({ from }) => matchPath(from, pathname))
    ?.to;
}
