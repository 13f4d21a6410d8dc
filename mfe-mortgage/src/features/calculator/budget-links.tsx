import { useHost } from '@efie/contract';
import { formatMoney, toCedis, toPesewas } from '@efie/shared-ui';
import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './budget-links.module.css';
import type { Calculation } from '../../shared/loan/calculate';
import type { City } from '../../shared/loan/cities';

export function BudgetLinks({ calculation, city }: { calculation: Calculation; city?: City }) {
  const { link } = useHost();

  function search(type: 'buy' | 'rent', budget: number) {
    const maxPrice = Math.max(1, Math.floor(toCedis(budget)));
    const to = link('marketplace.search@1', {
      type,
      propertyType: 'home',
      location: city?.value,
      maxPrice,
    });
    return to && { to, limit: formatMoney(toPesewas(maxPrice)) };
  }

  const sales = search('buy', calculation.inputs.amount);
  const rentals = search('rent', calculation.monthly.total);
  if (!sales || !rentals) return null;

  return (
    <div className={styles.links}>
      <h3>Within your budget in {city?.label ?? 'Ghana'}</h3>
      <Link to={sales.to}>
        Homes for sale up to {sales.limit} <ArrowRight size={18} aria-hidden />
      </Link>
      <Link to={rentals.to}>
        Rentals up to {rentals.limit} a month <ArrowRight size={18} aria-hidden />
      </Link>
    </div>
  );
}
