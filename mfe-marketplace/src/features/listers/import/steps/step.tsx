import { useEffect, useRef, type ReactNode } from 'react';
import type { Table } from '../columns/table';
import styles from '../import.module.css';
import type { Settings } from '../plan/plan';

export interface FileProps {
  fileName: string;
  table: Table;
  settings: Settings;
}

export interface SettingsProps {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

interface StepProps {
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

/** Each step replaces the last, so it takes the focus and the view to its heading. */
export function Step({ title, lead, children }: StepProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [title]);

  return (
    <div className={styles.stack}>
      <div>
        <h2 ref={heading} tabIndex={-1} className={styles.stepHeading}>
          {title}
        </h2>
        <p className={styles.muted}>{lead}</p>
      </div>
      {children}
    </div>
  );
}
