import { BrowserRouter } from 'react-router-dom';
import './app.css';
import type { Shell } from './create-shell';
import { PerUser } from './features/auth/per-user';
import { BackToTop } from './features/back-to-top/back-to-top';
import { Footer } from './features/footer/footer';
import { Header } from './features/header/header';
import { Hosts } from './features/host/hosts';
import { WeakSignalWhenShown } from './features/offline/after-first-content';
import { Main } from './features/routing/main';
import { SiteRoutes } from './features/routing/site-routes';
import { SkipLink } from './features/routing/skip-link';
import { Toaster } from './features/toasts/toaster';
import { ShellContext } from './shell-context';

export function App({ shell }: { shell: Shell }) {
  return (
    <ShellContext value={shell}>
      <BrowserRouter window={shell.overlays.window}>
        <Hosts>
          <SkipLink />
          <Header />
          <Main>
            <WeakSignalWhenShown />
            <PerUser>
              <SiteRoutes />
            </PerUser>
          </Main>
          <Footer />
          <BackToTop />
          <Toaster />
        </Hosts>
      </BrowserRouter>
    </ShellContext>
  );
}
