import { ChevronRight } from 'lucide-react';
import { Link, type LinkProps } from 'react-router-dom';
import styles from './breadcrumbs.module.css';

export interface Breadcrumb {
  label: string;
  /** Left out for the current page. */
  to?: LinkProps['to'];
}

interface BreadcrumbsProps {
  items: readonly Breadcrumb[];
  className?: string;
}

export function Breadcrumbs({ items, className }: BreadcrumbsProps) {
  return (
    <nav aria-label="Breadcrumb" className={className}>
      <ol className={styles.list}>
        {items.map(({ label, to }, index) => (
          <li key={index} className={styles.item}>
            {index > 0 && <ChevronRight size={14} aria-hidden />}
            {to === undefined ? (
              <span
                aria-current={index === items.length - 1 ? 'page' : undefined}
                className={styles.text}
              >
                {label}
              </span>
            ) : (
              <Link to={to} className={styles.link}>
                {label}
              </Link>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
