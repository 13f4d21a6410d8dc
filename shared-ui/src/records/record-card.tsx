import type { ReactNode } from 'react';
import { Card } from '../layout/card';
import styles from './records.module.css';

interface RecordCardProps {
  title: ReactNode;
  badges?: ReactNode;
  /** Short facts for one line. Empty ones are left out. */
  facts?: (string | false | null | undefined)[];
  picture?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function RecordCard({ title, badges, facts, picture, actions, children }: RecordCardProps) {
  return (
    <Card as="li" className={styles.card}>
      <div className={styles.head}>
        {picture && <div className={styles.picture}>{picture}</div>}
        <div className={styles.text}>
          <h3 className={styles.title}>{title}</h3>
          <p className={styles.facts}>
            {facts?.filter(Boolean).map((fact, index, all) => (
              <span key={index}>
                {fact}
                {index < all.length - 1 && ' · '}
              </span>
            ))}
          </p>
          <div className={styles.row}>{badges}</div>
        </div>
      </div>
      <div className={styles.body}>{children}</div>
      <div className={styles.row}>{actions}</div>
    </Card>
  );
}
