import type { Dice } from './dice';
import type { Deal, Premises, PropertyColumns } from './types';

/** An asking price in pesewas: near the going rate, and a round figure. */
function askingPrice(cedis: number, dice: Dice) {
  return Number(((cedis * dice.between(90, 112)) / 100).toPrecision(2)) * 100;
}

function saleTerms({ salePrice, columns }: Premises, dice: Dice) {
  return {
    price: askingPrice(salePrice, dice),
    vat_included: columns.title.startsWith('Newly built') ? dice.chance(0.7) : null,
  };
}

function rentTerms({ monthlyRent }: Premises, dice: Dice, hasAgent: boolean) {
  const price = askingPrice(monthlyRent, dice);
  const advance = dice.pick([3, 6, 6, 6, 12, 12, 12, 24]);
  const isYearly = advance >= 12 && dice.chance(0.2);
  const statesFees = dice.chance(0.85);

  return {
    price: isYearly ? price * 12 : price,
    price_period: isYearly ? 'year' : 'month',
    advance_months: advance,
    ...(statesFees && {
      ...dice.pick([{ deposit: 0 }, { deposit_months: 1 }, { deposit_months: 1 }]),
      ...(hasAgent ? { commission_percent: 10 } : { commission: 0 }),
      viewing_fee: hasAgent ? dice.pick([0, 50, 100, 150]) * 100 : 0,
    }),
  };
}

function leaseTerms({ monthlyRent, columns }: Premises, dice: Dice, hasAgent: boolean) {
  const months = dice.pick(columns.category === 'Land' ? [10, 15, 25] : [2, 3, 5]) * 12;
  const monthly = askingPrice(monthlyRent, dice);
  const [period, monthsPriced] = dice.pick([
    ['month', 1],
    ['year', 12],
    ['term', months],
  ] as const);

  return {
    price: monthly * monthsPriced,
    price_period: period,
    lease_term_months: months,
    advance_months: period === 'term' ? null : 12,
    deposit_months: 2,
    ...(hasAgent ? { commission_months: 1 } : { commission: 0 }),
  };
}

const termsByDeal = { 'For Sale': saleTerms, 'For Rent': rentTerms, 'For Lease': leaseTerms };

export function chooseTerms(
  deal: Deal,
  premises: Premises,
  dice: Dice,
  hasAgent: boolean,
): Partial<PropertyColumns> {
  return {
    listing_type: deal,
    price_type: dice.chance(0.35) ? 'Negotiable' : 'Fixed',
    ...termsByDeal[deal](premises, dice, hasAgent),
  };
}
