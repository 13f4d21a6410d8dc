import { useHost } from '@efie/contract';
import { Section } from '@efie/shared-ui';
import { formatTotal } from '../../../shared/listing-wording';
import styles from './features.module.css';
import { ServiceClaims } from './service-claims';
import type { HomeContent } from './types';

export function Features({ content }: { content: HomeContent }) {
  const { siteName } = useHost().config;
  const figures = [
    { label: 'Properties listed', count: content.counts.listings },
    { label: 'Verified agents', count: content.counts.verifiedAgents },
    { label: 'Cities covered', count: content.cities.length },
  ].filter(({ count }) => count > 0);

  return (
    <Section
      title={`Why search with ${siteName}`}
      lead="Go straight to the places that have what matters to you, as their listers state it."
      data-later
      className={styles.features}
    >
      <ServiceClaims claims={content.serviceClaims} />
      <dl className={styles.figures}>
        {figures.map(({ label, count }) => (
          <div key={label} className={styles.figure}>
            <dt>{label}</dt>
            <dd>{formatTotal(count)}</dd>
          </div>
        ))}
      </dl>
      {content.hasSamples && <p className={styles.note}>These counts include sample content.</p>}
    </Section>
  );
}
