import { useHost } from '@efie/contract';
import { ButtonLink, Container } from '@efie/shared-ui';
import { Calculator, House, KeyRound } from 'lucide-react';
import { searchPath } from '../../../shared/paths';

import { HeroSearch } from './hero-search';
import styles from './hero.module.css';
import illustration from './hero.svg';
import smallIllustration from './hero.webp';

export function Hero() {
  const { config, link } = useHost();
  const calculator = link('mortgage.calculator@1', {});
  return (
    <div className={styles.hero}>
      <Container className={styles.content}>
        <div className={styles.panel}>
          <h1 className={styles.title}>
            {config.headline ?? (
              <>
                Find your place <span>in Ghana</span>
              </>
            )}
          </h1>
          <p className={styles.lead}>
            Homes, rooms, shops and land to buy, rent or lease, with prices in cedis.
          </p>

          <HeroSearch />
          <div className={styles.shortcuts}>
            <ButtonLink to={searchPath({ type: 'buy' })} icon={House} variant="secondary">
              Buy
            </ButtonLink>
            <ButtonLink to={searchPath({ type: 'rent' })} icon={KeyRound} variant="secondary">
              Rent
            </ButtonLink>
            {calculator && (
              <ButtonLink to={calculator} icon={Calculator} variant="secondary">
                Mortgage Calculator
              </ButtonLink>
            )}
          </div>
        </div>
      </Container>
      <picture className={styles.illustration}>
        <source media="(width < 30rem)" srcSet={smallIllustration} />
        <img fetchPriority="high" src={illustration} alt="" />
      </picture>
    </div>
  );
}
