import { documentTitle } from '@efie/contract/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useShell, useShellState } from '../../shell-context';
import { mainId } from '../../main-id';
import styles from './main.module.css';
import { useBackClosesDialogs } from './use-back-closes-dialogs';
import { useScrollMemory } from './use-scroll-memory';

/** Does for a move between pages what a browser does for a page load: title, focus and scroll. */
export function Main({ children }: { children: ReactNode }) {
  const { config } = useShell();
  const title = useShellState(({ title }) => title.page ?? title.route);
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const focusedFor = useRef(pathname);

  useScrollMemory();
  useBackClosesDialogs();

  useEffect(() => {
    if (title) document.title = documentTitle(title, config);
  }, [title, config]);

  useEffect(() => {
    if (focusedFor.current === pathname) return;
    focusedFor.current = pathname;
    // A page that keeps focus on its own control, such as a tab, knows better.
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <>
      <main ref={main} id={mainId} tabIndex={-1} className={styles.main}>
        {children}
      </main>
      <div aria-live="polite" className={styles.announcement}>
        {title && documentTitle(title, config)}
      </div>
    </>
  );
}
