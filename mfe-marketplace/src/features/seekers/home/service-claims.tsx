import { ui } from '@efie/shared-ui';
import { CircleCheck, ShieldCheck, Wifi, Wrench, Zap, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router-dom';
import { countMatches } from '../../../shared/listing-wording';
import { searchPath } from '../../../shared/paths';
import styles from './service-claims.module.css';
import type { CountedFilter } from './types';

const icons: Record<string, LucideIcon> = {
  security: ShieldCheck,
  'stable-utilities': Zap,
  'fast-internet': Wifi,
  maintenance: Wrench,
};

/** A claim is made only while some listing bears it out. */
export function ServiceClaims({ claims }: { claims: CountedFilter[] }) {
  return (
    <ul className={styles.claims}>
      {claims
        .filter(({ count }) => count > 0)
        .map(({ name, slug, count }) => {
          const Icon = icons[slug] ?? CircleCheck;
          return (
            <li key={slug}>
              <Link to={searchPath({ amenities: slug })} className={styles.claim}>
                <Icon size={44} aria-hidden className={styles.icon} />
                <strong>{name}</strong> <span className={ui.note}>{countMatches(count)}</span>
              </Link>
            </li>
          );
        })}
    </ul>
  );
}
