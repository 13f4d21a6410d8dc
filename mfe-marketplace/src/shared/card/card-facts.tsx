import { pluralise } from '@efie/shared-ui';
import { Bath, BedDouble, LandPlot, Ruler } from 'lucide-react';
import type { ListingSummary } from '../listing-summary';
import { areaOf, plotOf, roomsOf } from '../listing-wording';
import styles from './card-facts.module.css';

export function CardFacts({ listing }: { listing: ListingSummary }) {
  const { beds, baths } = roomsOf(listing);
  const facts = [
    { Icon: BedDouble, text: typeof beds === 'number' && pluralise(beds, 'bed') },
    { Icon: Bath, text: typeof baths === 'number' && pluralise(baths, 'bath') },
    { Icon: LandPlot, text: plotOf(listing) },
    { Icon: Ruler, text: areaOf(listing) },
  ].filter(({ text }) => text);
  if (facts.length === 0) return null;

  return (
    <p className={styles.facts}>
      {facts.map(({ Icon, text }, index) => (
        <span key={index} className={styles.fact}>
          <Icon size={16} aria-hidden />
          {text}{' '}
        </span>
      ))}
    </p>
  );
}
