import { Card } from '@efie/shared-ui';
import { useId, type ReactNode } from 'react';
import styles from '../import.module.css';

interface PanelProps {
  title: string;
  lead?: ReactNode;
  level?: 2 | 3;
  children: ReactNode;
}

export function Panel({ title, lead, level = 3, children }: PanelProps) {
  const id = useId();
  const Heading = `h${level}` as const;
  return (
    <Card as="section" aria-labelledby={id} className={styles.tight}>
      <Heading id={id} className={styles.heading}>
        {title}
      </Heading>
      {lead && <p className={styles.muted}>{lead}</p>}
      {children}
    </Card>
  );
}
