// First, because it sets the order of the cascade's layers.
import '@efie/shared-ui/base.css';
import { bootElementId, rootElementId, type Boot } from '@efie/contract/core';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app';
import { createShell } from './create-shell';
import { storedUserId } from './features/auth/stored-session';
import { layOutGradually } from './features/hydration/lay-out-gradually';
import { takeOver } from './features/hydration/take-over';
import { isKeptTab } from './features/offline/connection';
import { checkLazyFiles } from './features/remotes/check-lazy-files';
import { shareModules } from './features/remotes/containers';
import { preloadComponent } from './features/remotes/load-module';
import { startReports } from './features/reports/report';
import { nextTask } from './next-task';
import { ShellContext } from './shell-context';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}, so it did not come from the site server.`);
  return found;
}

const boot = JSON.parse(element(bootElementId).textContent) as Boot;
const shell = createShell(boot);
// The server's start script takes the hook that this sets as the sign that the shell runs.
checkLazyFiles(boot.registry);
shareModules(boot.registry.shell);
startReports(boot.registry.shell, shell.firstContent.shown);
const app = (
  <ShellContext value={shell}>
    <BrowserRouter window={shell.overlays.window}>
      <App />
    </BrowserRouter>
  </ShellContext>
);

async function start() {
  await nextTask();
  const { registry, renderedModule, firstData } = boot;
  const root = element(rootElementId);
  const mount = root.querySelector<HTMLElement>('main [data-app]');
  const descriptor = registry.remotes.find(({ app }) => app === mount?.dataset.app);
  if (mount && descriptor && renderedModule)
    await preloadComponent(descriptor, renderedModule, mount);

  // The worker opens every address in one page's markup, and a member may see what a visitor cannot.
  const isForOthers = isKeptTab || (firstData?.result.found === false && storedUserId());
  await takeOver(root, app, { canHydrate: !isForOthers });
  await layOutGradually();
}

void start();
// The first page has its data already, so the Supabase client can wait until that has painted.
void shell.firstContent.shown.then(shell.auth.start);
