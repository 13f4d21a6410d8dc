import type { LinkName } from '../catalogue/links.types';
import { buildLink, type AuthState, type SiteConfig, type User } from '../core';
import type { Host } from '../host';

export const testConfig: SiteConfig = {
  siteName: 'Efie',
  siteUrl: 'http://localhost',
  phone: '+233300000000',
  email: 'hello@example.com',
  address: 'Accra, Ghana',
  supabaseUrl: 'http://localhost',
  supabaseKey: 'sb_publishable_test',
  mapTiles: null,
  videoOrigins: [],
  googleSignIn: false,
  inboxPath: null,
};

export interface TestHostOptions extends Partial<Host> {
  user?: User;
  /** The links that are live, with their path patterns. */
  links?: Partial<Record<LinkName, string>>;
}

/** A host for component tests. It has no database: what needs one is tested in the browser. */
export function createTestHost({ user, links = {}, ...overrides }: TestHostOptions = {}) {
  let auth: AuthState = user ? { status: 'signed-in', user } : { status: 'signed-out', user: null };
  const listeners = new Set<() => void>();
  const toasts: string[] = [];

  function setAuth(next: AuthState) {
    auth = next;
    listeners.forEach((listener) => listener());
  }

  const host: Host = {
    config: testConfig,
    auth: {
      current: () => auth,
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      refresh: () => Promise.resolve(),
      signOut: () => Promise.resolve(setAuth({ status: 'signed-out', user: null })),
    },
    supabase: () => Promise.reject(new Error('Component tests have no database.')),
    firstData: null,
    toast: { success: (message) => toasts.push(message), error: (message) => toasts.push(message) },
    reportError: () => undefined,
    link(name, parameters) {
      const pattern = links[name];
      return pattern && buildLink(pattern, parameters);
    },
    setTitle: (title) => (document.title = title ?? ''),
    widgetsFor: () => [],
    Widget: () => null,
    ...overrides,
  };
  return { host, setAuth, toasts };
}
