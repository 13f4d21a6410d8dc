import { mayEnter, useAuth } from '@efie/contract';
import type { Descriptor, RouteDeclaration } from '@efie/contract/core';
import { useEffect } from 'react';
import { matchRoutes, type RouteObject } from 'react-router-dom';
import { useShell } from '../../shell-context';
import { loadFiles } from './load-module';

/** The `handle` of a route whose page is a remote's. */
export type RemoteRoute = Pick<RouteDeclaration, 'module' | 'access'> & { descriptor: Descriptor };

// A finger on the glass fires `pointerover` too.
const signsOfInterest = ['pointerover', 'focusin'];

/** Each is tried once, so that a broken remote is not asked again at every move of the pointer. */
const tried = new WeakSet<RemoteRoute>();

const savesData = () => (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

/** Loads a page's code when any app's link to it is hovered, touched or focused. */
export function usePrefetch(routes: RouteObject[]) {
  const { firstContent } = useShell();
  const auth = useAuth();

  useEffect(() => {
    function prefetch({ target }: Event) {
      const link = target instanceof Element && target.closest('a');
      if (!link || link.origin !== location.origin || savesData() || !navigator.onLine) return;

      const page = matchRoutes(routes, link.pathname)?.[0]?.route.handle as RemoteRoute | undefined;
      if (!page || tried.has(page) || !mayEnter(auth, page.access)) return;
      tried.add(page);

      const { descriptor, module } = page;
      // Only a visit runs the page's module, and only a visit reports a failure.
      void firstContent.shown.then(() => loadFiles(descriptor, module)).catch(() => undefined);
    }
    for (const sign of signsOfInterest) document.addEventListener(sign, prefetch);
    return () => signsOfInterest.forEach((sign) => document.removeEventListener(sign, prefetch));
  }, [routes, auth, firstContent]);
}
