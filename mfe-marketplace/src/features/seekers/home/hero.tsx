import { useHost } from '@efie/contract';
import { ButtonLink } from '@efie/shared-ui';
import { Calculator, House, KeyRound } from 'lucide-react';
import { searchPath } from '../../../shared/paths';
import { HeroLayout } from './hero-layout';
import { HeroSearch } from './hero-search';
import styles from './hero.module.css';

export function Hero() {
  const calculator = useHost().link('mortgage.calculator@1', {});
  return (
    <HeroLayout>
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
    </HeroLayout>
  );
}
