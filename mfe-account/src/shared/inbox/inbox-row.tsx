import { Badge, formatDateTime, SampleBadge } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import styles from './inbox-row.module.css';

interface InboxRowProps {
  picture: ReactNode;
  /** A link or a button here covers the whole row. */
  title: ReactNode;
  at: string;
  isNew: boolean;
  isSample?: boolean;
  badge?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function InboxRow(props: InboxRowProps) {
  const { picture, title, at, isNew, isSample, badge, action, children } = props;
  return (
    <li className={styles.row} data-new={isNew}>
      <span className={styles.picture}>{picture}</span>
      <div className={styles.words}>
        <h3 className={styles.title}>{title}</h3>
        {children}
        <p className={styles.facts}>
          {isNew && <Badge tone="accent">New</Badge>}
          {badge}
          {isSample && <SampleBadge />}
          <time dateTime={at}>{formatDateTime(at, { month: 'short' })}</time>
        </p>
        {action && <div className={styles.action}>{action}</div>}
      </div>
    </li>
  );
}

/** One line of a row, cut short where it is too long. */
export function RowLine({ children }: { children: ReactNode }) {
  return <p className={styles.line}>{children}</p>;
}
