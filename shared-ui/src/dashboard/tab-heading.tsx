import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './tab-heading.module.css';

interface TabHeadingProps {
  title: ReactNode;
  lead?: ReactNode;
  action?: ReactNode;
  className?: string;
}

/** Opens a tab of the dashboard or the admin area, under the layout's `h1`. */
export function TabHeading({ title, lead, action, className }: TabHeadingProps) {
  return (
    <div className={clsx(styles.heading, className)}>
      <div className={styles.text}>
        <h2>{title}</h2>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {action}
    </div>
  );
}
