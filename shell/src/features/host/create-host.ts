import type { Host } from '@efie/contract';
import type { Descriptor } from '@efie/contract/core';
import type { Shell } from '../../create-shell';
import { RemoteWidget } from '../remotes/remote-widget';
import { pageTitleSet } from '../routing/title-slice';
import { toastShown } from '../toasts/toasts-slice';
import { linkResolver, widgetsFor } from './registry-lookups';
import { reportError } from '../reports/report-error';

/** The host of one app: the same site for all, with errors and first data that are that app's own. */
export function createHost(
  shell: Shell,
  descriptor: Descriptor,
  navigate: (to: string) => void,
): Host {
  const { config, registry, firstData, store, auth } = shell;
  const link = linkResolver(registry);

  return {
    config,
    auth: {
      current: () => store.getState().auth,
      subscribe: (listener) => store.subscribe(listener),
      refresh: auth.refresh,
      async signOut() {
        await auth.signOut();
        navigate(link('account.login@1', {}) ?? '/');
      },
    },
    supabase: auth.supabase,
    firstData: firstData?.app === descriptor.app ? firstData : null,
    toast: {
      success: (message) => void store.dispatch(toastShown('success', message)),
      error: (message) => void store.dispatch(toastShown('error', message)),
    },
    reportError: (error) => reportError(descriptor, error),
    link,
    setTitle: (title) => void store.dispatch(pageTitleSet(title ?? null)),
    widgetsFor: (slot) => widgetsFor(registry, slot),
    Widget: RemoteWidget,
  };
}
