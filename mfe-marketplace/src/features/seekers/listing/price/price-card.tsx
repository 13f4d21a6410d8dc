import { Card, ui } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import styles from './price-card.module.css';

interface PriceCardProps {
  title: string;
  note?: string;
  children: ReactNode;
}

export function PriceCard({ title, note, children }: PriceCardProps) {
  return (
    <Card className={styles.card}>
      <h3>{title}</h3>
      {children}
      {note && <p className={ui.note}>{note}</p>}
    </Card>
  );
}
