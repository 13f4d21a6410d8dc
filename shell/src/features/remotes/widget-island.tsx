import { commentFor, type WidgetCall } from '@efie/contract/core';
import { use, useEffect, useId, useRef, useState } from 'react';
import { Router, UNSAFE_NavigationContext, useLocation, useNavigationType } from 'react-router-dom';
import { ShellContext, useShell } from '../../shell-context';
import { takeOver } from '../hydration/take-over';
import { HostsContext } from './hosts-context';
import { preloadComponent } from './load-module';
import { WidgetMount } from './widget-mount';
import styles from './widget-mount.module.css';

function whenNear(element: Element, signal: AbortSignal) {
  return new Promise<void>((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && resolve(),
      { rootMargin: '100px' },
    );
    observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
    element.addEventListener('focusin', () => resolve(), { signal });
  });
}

/**
 * A widget in the server's markup. It is a React root of its own, so the server renders it by itself,
 * and the page neither waits for its code nor fetches that until the widget comes near the screen.
 */
export function WidgetIsland({
  reservedHeight,
  ...call
}: Omit<WidgetCall, 'id'> & { reservedHeight: number }) {
  const shell = useShell();
  const id = useId();
  const container = useRef<HTMLDivElement>(null);
  const { navigator } = use(UNSAFE_NavigationContext);
  const tree = (
    <ShellContext value={shell}>
      <Router location={useLocation()} navigationType={useNavigationType()} navigator={navigator}>
        <HostsContext value={use(HostsContext)}>
          <WidgetMount {...call} />
        </HostsContext>
      </Router>
    </ShellContext>
  );
  const [served] = useState({ call, tree, markup: { __html: commentFor({ id, ...call }) } });
  const [root, setRoot] = useState<Awaited<ReturnType<typeof takeOver>>>();

  useEffect(() => {
    const gone = new AbortController();
    async function hydrate(element: HTMLElement) {
      const { app, module } = served.call;
      const descriptor = shell.registry.remotes.find((each) => each.app === app);
      await shell.firstContent.shown;
      const mount = element.querySelector('[data-app]');
      if (descriptor && mount) {
        await whenNear(element, gone.signal);
        await preloadComponent(descriptor, module, mount);
      }
      return gone.signal.aborted
        ? undefined
        : takeOver(element, served.tree, { identifierPrefix: id });
    }
    const hydrated = container.current && hydrate(container.current);
    void hydrated?.then(setRoot);
    return () => {
      gone.abort();
      void hydrated?.then((own) => own?.unmount());
    };
  }, [shell, served, id]);

  useEffect(() => root?.render(tree));

  return (
    <div
      ref={container}
      className={styles.island}
      data-waiting=""
      data-reserved={reservedHeight}
      suppressHydrationWarning
      dangerouslySetInnerHTML={served.markup}
    />
  );
}
