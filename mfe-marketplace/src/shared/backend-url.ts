import { useHost, type SiteConfig } from '@efie/contract';

/** The database gives stored files as paths, so that its rows do not depend on where it runs. */
export function backendUrl(path: string, { supabaseUrl }: Pick<SiteConfig, 'supabaseUrl'>) {
  return path.startsWith('/') ? supabaseUrl.replace(/\/$/, '') + path : path;
}

export function useBackendUrl() {
  const { config } = useHost();
  return (path: string | null | undefined) => (path ? backendUrl(path, config) : undefined);
}
