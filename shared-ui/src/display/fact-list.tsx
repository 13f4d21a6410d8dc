import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './fact-list.module.css';

export interface Fact {
  label: string;
  /** A fact without a value is left out. Zero is a value. */
  value: ReactNode;
  icon?: LucideIcon;
  /** Stands out, as a total does. */
  strong?: boolean;
}

interface FactListProps {
  facts: readonly Fact[];
  /** `grid` puts each value under its label; `rows` reads like a receipt. */
  layout?: 'grid' | 'rows';
  className?: string;
}

const isKnown = ({ value }: Fact) => Boolean(value) || value === 0;

export function FactList({ facts, layout = 'grid', className }: FactListProps) {
  return (
    <dl className={clsx(styles[layout], className)}>
      {facts.filter(isKnown).map(({ label, value, icon: Icon, strong }) => (
        <div key={label} className={clsx(styles.fact, strong && styles.strong)}>
          <dt className={styles.label}>
            {Icon && <Icon size={16} aria-hidden />}
            {label}
          </dt>
          <dd className={styles.value}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
