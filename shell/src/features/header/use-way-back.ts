import { sameSitePath } from '@efie/contract/core';
import { useHydrated } from '@efie/shared-ui';
import { useLocation } from 'react-router-dom';
import { useShell } from '../../shell-context';

/** Where signing in from this page should end, if the visitor has a place to keep. */
export function useWayBack(): string | undefined {
  const { remotes } = useShell().registry;
  const { pathname, search, hash } = useLocation();
  // A server is never told the fragment.
  const fragment = useHydrated() ? hash : '';
  const account = remotes.find(({ links }) => links['account.login@1']);

  // The steps of signing in are no place to return to, and their addresses may hold a token.
  if (account?.routes.some(({ path }) => path === pathname)) {
    return sameSitePath(new URLSearchParams(search).get('from'));
  }
  return pathname === '/' ? undefined : pathname + search + fragment;
}
