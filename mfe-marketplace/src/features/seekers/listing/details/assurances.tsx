import { formatDate } from '@efie/shared-ui';
import { BadgeCheck, CalendarCheck, Wallet } from 'lucide-react';
import { cashToMoveInOf } from '../../../../shared/costs/move-in';
import type { Listing } from '../../../../shared/listing/types';
import styles from './assurances.module.css';

/** What a seeker wants to know before reading on: the real cost, and whether to believe it. */
export function Assurances({ listing }: { listing: Listing }) {
  const { status, confirmedAt, agent } = listing;
  const cash = cashToMoveInOf(listing);
  return (
    <ul className={styles.assurances}>
      {cash && (
        <li>
          <Wallet size={18} aria-hidden />
          <strong>{cash} to move in</strong>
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
