import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useNavigationType } from 'react-router-dom';
import styles from './inbox.module.css';
import { useInboxAddress } from './use-inbox-address';

/** The shell leaves scroll and focus alone when only the query changes, but here that is a new view. */
export function InboxView({ children }: { children: ReactNode }) {
  const { page, conversation } = useInboxAddress();
  const isBack = String(useNavigationType()) === 'POP';
  const view = `${page} ${conversation}`;
  const shownView = useRef(view);
  const area = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (shownView.current === view) return;
    shownView.current = view;
    area.current?.focus({ preventScroll: true });
    if (!isBack) area.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [view, isBack]);

  return (
    <div ref={area} tabIndex={-1} className={styles.view}>
      {children}
    </div>
  );
}
