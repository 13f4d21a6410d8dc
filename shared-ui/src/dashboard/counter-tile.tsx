import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Button } from '../actions/button';
import { Spinner } from '../feedback/spinner';
import { formatNumber } from '../format/number';
import { Card } from '../layout/card';
import styles from './counter-tile.module.css';

interface CounterTileProps {
  label: string;
  icon: LucideIcon;
  /** The tab that lists what is counted. */
  to?: string;
  /** Nothing while it loads. The last count stays on show when a refresh fails. */
  count?: number;
  query: { isError: boolean; refetch: () => unknown };
  className?: string;
}

export function CounterTile(props: CounterTileProps) {
  const { label, icon: Icon, to, count, query, className } = props;
  const text = (
    <>
      {count !== undefined && <span className={styles.count}>{formatNumber(count)}</span>}{' '}
      <span className={styles.label}>{label}</span>
    </>
  );
  return (
    <Card interactive={Boolean(to)} className={clsx(styles.tile, className)}>
      <span className={styles.icon}>
        <Icon size={20} aria-hidden />
      </span>
      {count === undefined && !query.isError && <Spinner label={`Loading ${label}`} />}
      {to ? (
        <Link to={to} className={styles.link}>
          {text}
        </Link>
      ) : (
        <p>{text}</p>
      )}
      {count === undefined && query.isError && (
        <div role="alert" className={styles.failure}>
          <p>Failed to load data</p>
          <Button variant="secondary" size="small" onClick={() => void query.refetch()}>
            Try again
          </Button>
        </div>
      )}
    </Card>
  );
}
