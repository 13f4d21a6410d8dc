import type { ReactNode } from 'react';
import { Records, ui } from '@efie/shared-ui';
import styles from '../console.module.css';

interface EntriesProps {
  title: string;
  empty: string;
  entries: { id: string | number; name: string; detail: string; action: ReactNode }[];
  /** The button that adds one. */
  children: ReactNode;
}

export function Entries({ title, empty, entries, children }: EntriesProps) {
  return (
    <div className={styles.column}>
      <h4>{title}</h4>
      {entries.length === 0 ? (
        <p className={ui.note}>{empty}</p>
      ) : (
        <Records>
          {entries.map(({ id, name, detail, action }) => (
            <li key={id} className={styles.entry}>
              <div>
                <p>{name}</p>
                <p className={ui.note}>{detail}</p>
              </div>
              {action}
            </li>
          ))}
        </Records>
      )}
      {children}
    </div>
  );
}
