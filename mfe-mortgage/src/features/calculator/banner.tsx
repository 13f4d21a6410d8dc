import { ButtonLink } from '@efie/shared-ui';
import { ArrowDown } from 'lucide-react';
import type { MouseEvent } from 'react';
import { BannerExample } from './banner-example';
import { BannerLayout } from './banner-layout';
import styles from './banner.module.css';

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

  if (brief) return <BannerLayout />;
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
    <BannerLayout action={action}>
      <BannerExample />
    </BannerLayout>
  );
}
