// The shell's server bundle. The renderer hands `shared` to each remote, and calls `render`.
import type { RenderJob } from '@efie/contract/core';
import type { ComponentType } from 'react';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { App } from './app';
import type { Shell } from './create-shell';
import { userFound } from './features/auth/auth-slice';
import { Hosts } from './features/host/hosts';
import { guardForms } from './features/hydration/guarded-forms';
import { createFirstContent } from './features/remotes/first-content';
import { WidgetMount } from './features/remotes/widget-mount';
import { ShellContext } from './shell-context';
import { createShellStore } from './store';

export { shared } from './features/remotes/shared-modules';

type Load = (app: string, module: string) => ComponentType;

function inBrowser(): never {
  throw new Error('It asked for the Supabase client or the login, which only a browser has.');
}

export function render({ address, boot, widget }: RenderJob, load: Load): string {
  const store = createShellStore();
  store.dispatch(userFound(null));
  const wanted = widget?.module ?? boot.renderedModule;
  const shell: Shell = {
    ...boot,
    store,
    auth: {
      supabase: inBrowser,
      start: inBrowser,
      refresh: inBrowser,
      signOut: inBrowser,
      whenWriteRefused: inBrowser,
    },
    firstContent: createFirstContent(),
    overlays: { window: undefined as never, update: inBrowser, closeOnBack: inBrowser },
    loadedComponent: ({ app }, module) => (module === wanted ? load(app, module) : undefined),
  };

  const markup = renderToString(
    <ShellContext value={shell}>
      <StaticRouter location={address}>
        {widget ? (
          <Hosts>
            <WidgetMount {...widget} />
          </Hosts>
        ) : (
          <App />
        )}
      </StaticRouter>
    </ShellContext>,
    { identifierPrefix: widget?.id },
  );
  return guardForms(markup);
}
