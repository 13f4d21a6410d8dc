import type { Host } from '@efie/contract';
import { createContext } from 'react';

/** Each live app's host, by the app's name. */
export const HostsContext = createContext<Record<string, Host>>({});
