import { formatDate, formatMoney } from '@efie/shared-ui';
import { BadgeCheck, CalendarCheck, Wallet } from 'lucide-react';
import type { Listing } from '../types';
import styles from './assurances.module.css';
import { hasUnstatedCosts } from './move-in-terms';

/** What a seeker wants to know before reading on: the real cost, and whether to believe it. */
export function Assurances({ listing }: { listing: Listing }) {
  const { cashToMoveIn, terms, status, confirmedAt, agent } = listing;
  return (
    <ul className={styles.assurances}>
      {cashToMoveIn !== null && (
        <li>
          <Wallet size={18} aria-hidden />
          <strong>
            {hasUnstatedCosts(terms) && 'At least '}
            {formatMoney(cashToMoveIn)} to move in
          </strong>
        </li>
      )}
      {status === 'Available' && confirmedAt && (
        <li>
          <CalendarCheck size={18} aria-hidden />
          Confirmed available on {formatDate(confirmedAt)}
        </li>
      )}
      {agent?.isVerified && (
        <li>
          <BadgeCheck size={18} aria-hidden />
          The listing agent is verified
        </li>
      )}
    </ul>
  );
}
