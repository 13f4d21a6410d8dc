import { Chip, Picture, Section, ui } from '@efie/shared-ui';
import { MapPin } from 'lucide-react';
import { Link } from 'react-router-dom';
import { countMatches } from '../../../shared/listing-wording';
import { searchPath } from '../../../shared/paths';
import styles from './cities.module.css';
import type { HomeContent } from './types';

export function Cities({ cities, neighbourhoods }: Pick<HomeContent, 'cities' | 'neighbourhoods'>) {
  if (cities.length === 0) return null;

  return (
    <Section data-later title="Browse by city">
      <ul className={styles.cities}>
        {cities.map(({ name, slug, count, imageUrl }) => (
          <li key={slug}>
            <Link to={searchPath({ location: slug })} className={styles.city}>
              <Picture src={imageUrl} alt="" className={styles.picture} />
              <strong>{name}</strong> <span className={ui.note}>{countMatches(count)}</span>
            </Link>
          </li>
        ))}
      </ul>
      <ul aria-label="Neighbourhoods with the most listings" className={styles.neighbourhoods}>
        {neighbourhoods.map(({ name, slug }) => (
          <li key={slug}>
            <Chip to={searchPath({ location: slug })} icon={MapPin}>
              {name}
            </Chip>
          </li>
        ))}
      </ul>
    </Section>
  );
}
