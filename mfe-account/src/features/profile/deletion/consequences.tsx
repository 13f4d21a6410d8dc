import { formatNumber } from '@efie/shared-ui';
import styles from '../profile.module.css';
import type { DeletionPreview } from './deletion-api';

const alwaysKept = [
  'Emails and notifications that other people have had, which may name you. We delete our copies of those emails, and of the one that confirms this, after 30 days.',
  'Anything you sent while logged out, because it is not tied to your account.',
];

export function Consequences({ kept, deleted }: DeletionPreview) {
  return (
    <>
      <div>
        <h3>What is kept</h3>
        <ul className={styles.list}>
          {[...kept, ...alwaysKept].map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </div>
      <div>
        <h3>What is deleted for good</h3>
        <ul className={styles.list}>
          <li>Your login, profile, settings and uploaded pictures</li>
          {deleted.map(({ label, count }) => (
            <li key={label}>
              {label}: {formatNumber(count)}
            </li>
          ))}
        </ul>
      </div>
      <p>Any upcoming appointment is cancelled, and we tell the other side.</p>
    </>
  );
}
