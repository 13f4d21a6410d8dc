import { useSyncExternalStore } from 'react';
import type { AuthState } from '../core';
import { useHost } from './host-context';

export function useAuth(): AuthState {
  const { auth } = useHost();
  return useSyncExternalStore(auth.subscribe, auth.current);
}
