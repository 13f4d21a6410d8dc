import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './page-header.module.css';

interface PageHeaderProps {
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  className?: string;
}

export function PageHeader({ title, lead, actions, className }: PageHeaderProps) {
  return (
    <div className={clsx(styles.header, className)}>
      <div className={styles.text}>
        <h1>{title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
