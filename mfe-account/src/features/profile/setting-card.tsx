import { Card } from '@efie/shared-ui';
import { useId, type ReactNode } from 'react';
import styles from './profile.module.css';

interface SettingCardProps {
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

export function SettingCard({ title, lead, children }: SettingCardProps) {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.card}>
      <div>
        <h3 id={titleId}>{title}</h3>
        <p className={styles.lead}>{lead}</p>
      </div>
      <div className={styles.stack}>{children}</div>
    </Card>
  );
}
