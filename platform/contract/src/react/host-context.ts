import { createContext, use } from 'react';
import type { Host } from '../host';

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('useHost needs the shell, or renderInHost in a test.');
  return host;
}
