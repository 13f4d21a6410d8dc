import { useHydrated } from '@efie/shared-ui/hydrated';
import { useSyncExternalStore } from 'react';
import type { AuthState } from '../core';
import { useHost } from './host-context';

// The server renders one page for everyone, so who it is becomes known only after hydration.
const unknown: AuthState = { status: 'loading', user: null };

export function useAuth(): AuthState {
  const { auth } = useHost();
  const current = useHydrated() ? auth.current : () => unknown;
  return useSyncExternalStore(auth.subscribe, current, current);
}
