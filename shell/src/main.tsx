// First, because it sets the order of the cascade's layers.
import '@efie/shared-ui/base.css';
import { bootElementId, rootElementId, type Boot } from '@efie/contract/core';

import { createRoot } from 'react-dom/client';
import { App } from './app';
import { createShell } from './create-shell';
import { checkLazyFiles } from './features/remotes/check-lazy-files';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}, so it did not come from the site server.`);
  return found;
}

const boot = JSON.parse(element(bootElementId).textContent) as Boot;
checkLazyFiles(boot.registry);

const shell = createShell(boot);
createRoot(element(rootElementId)).render(<App shell={shell} />);

// The first page has its data already, so the Supabase client can wait until that has painted.
void shell.firstContent.shown.then(shell.auth.start);
