import './app.css';
import { PerUser } from './features/auth/per-user';
import { BackToTop } from './features/back-to-top/back-to-top';
import { Footer } from './features/footer/footer';
import { Header } from './features/header/header';
import { Hosts } from './features/host/hosts';
import { WaitNotice } from './features/hydration/wait-notice';
import { WeakSignalWhenShown } from './features/offline/after-first-content';
import { Main } from './features/routing/main';
import { SiteRoutes } from './features/routing/site-routes';
import { SkipLink } from './features/routing/skip-link';
import { Toaster } from './features/toasts/toaster';

export function App() {
  return (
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
      <WaitNotice />
    </Hosts>
  );
}
