import { ButtonLink, formatMoney } from '@efie/shared-ui';
import { ArrowDown } from 'lucide-react';
import type { MouseEvent } from 'react';
import { formatExact } from '../../shared/format';
import { defaultRate, defaultYears } from '../../shared/terms';
import { BannerFrame } from './banner-frame';
import styles from './banner.module.css';
import { example } from './example';

interface BannerProps {
  /** For a visitor who came with a price, and could take the example's payment for their own. */
  brief: boolean;
  onStart: () => void;
}

export function Banner({ brief, onStart }: BannerProps) {
  function start(event: MouseEvent) {
    event.preventDefault();
    onStart();
  }

  if (brief) return <BannerFrame />;
  const action = (
    <ButtonLink
      className={styles.start}
      href="#calculator"
      variant="accent"
      icon={ArrowDown}
      onClick={start}
    >
      Start Free Calculation
    </ButtonLink>
  );
  return (
    <BannerFrame action={action}>
      <div className={styles.example}>
        <p>Example: a {formatMoney(example.amount)} property</p>
        <p>
          <strong>{formatExact(example.payment)}</strong> a month
        </p>
        <p>
          at {defaultRate}% over {defaultYears} years, with no down payment, tax or insurance.
        </p>
      </div>
    </BannerFrame>
  );
}
