import { formatMoney } from '@efie/shared-ui';
import { formatExact } from '../../shared/format';
import { defaultRate, defaultYears } from '../../shared/terms';
import styles from './banner.module.css';
import { example } from './example';

/** `blank` keeps its size and hides its figures, which may not be this visitor's. */
export function BannerExample({ blank }: { blank?: boolean }) {
  return (
    <div className={styles.example} data-blank={blank}>
      <p>Example: a {formatMoney(example.amount)} property</p>
      <p>
        <strong>{formatExact(example.payment)}</strong> a month
      </p>
      <p>
        at {defaultRate}% over {defaultYears} years, with no down payment, tax or insurance.
      </p>
    </div>
  );
}
