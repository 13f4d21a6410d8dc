// First, because it sets the order of the cascade's layers.
import '@efie/shared-ui/base.css';
import { bootElementId, rootElementId, type Boot } from '@efie/contract/core';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { createShell } from './create-shell';
import { checkLazyFiles } from './features/remotes/check-lazy-files';
import { startReports } from './features/reports/report';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}, so it did not come from the site server.`);
  return found;
}

const boot = JSON.parse(element(bootElementId).textContent) as Boot;
const shell = createShell(boot);
// The server's start script takes the hook that this sets as the sign that the shell runs.
checkLazyFiles(boot.registry);
startReports(boot.registry.shell, shell.firstContent.shown);
const root = createRoot(element(rootElementId));
// In slices, so that a slow phone goes on scrolling and painting meanwhile.
startTransition(() => root.render(<App shell={shell} />));

// The first page has its data already, so the Supabase client can wait until that has painted.
void shell.firstContent.shown.then(shell.auth.start);
