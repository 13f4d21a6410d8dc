import { useMemo } from 'react';
import { Navigate, useLocation, useRoutes, type RouteObject } from 'react-router-dom';
import { shellApp, type Descriptor } from '@efie/contract/core';
import { useShell } from '../../shell-context';
import { RemotePage } from '../remotes/remote-page';
import { usePrefetch, type RemoteRoute } from '../remotes/use-prefetch';
import { Guard } from './guard';
import { NotFoundPage } from './not-found-page';
import { RouteTitle } from './route-title';
import { ShellPage } from './shell-page';
import { UnavailablePage } from './unavailable-page';

function Redirect({ to }: { to: string }) {
  return <Navigate replace to={to + useLocation().search} />;
}

function routesOf(descriptor: Descriptor): RouteObject[] {
  const pages = descriptor.routes.map(({ path, title, access, module }) => ({
    path,
    handle: descriptor.app !== shellApp && ({ descriptor, module, access } satisfies RemoteRoute),
    element: (
      <>
        <RouteTitle title={title} />
        <Guard access={access}>
          {descriptor.app === shellApp ? (
            <ShellPage module={module} />
          ) : (
            <RemotePage descriptor={descriptor} module={module} />
          )}
        </Guard>
      </>
    ),
  }));
  const redirects = descriptor.redirects.map(({ from, to }) => ({
    path: from,
    element: <Redirect to={to} />,
  }));
  return [...redirects, ...pages];
}

/** The route table is the live descriptors and nothing else. */
export function SiteRoutes() {
  const { shell, remotes, unavailable } = useShell().registry;
  const routes = useMemo(
    () => [
      ...[shell, ...remotes].flatMap(routesOf),
      ...(unavailable ?? []).map((path) => ({ path, element: <UnavailablePage /> })),
      { path: '*', element: <NotFoundPage /> },
    ],
    [shell, remotes, unavailable],
  );
  usePrefetch(routes);
  return useRoutes(routes);
}
