import { formatMoney, formatNumber, formatPrice, pluralise } from '@efie/shared-ui';
import {
  cashToMoveIn,
  feeOf,
  feesOf,
  termsOf,
  type FeeName,
} from '../../../../shared/costs/calculate';
import { formatDollars } from '../../../../shared/currencies';
import type { PricePeriod } from '../../../../shared/listing-summary';
import { withPeriod } from '../../../../shared/listing-wording';
import type { Columns, Listing } from '../stored/listing';
import { shareText } from '../stored/listing-cells';
import { fields, moneyFields } from '../columns/fields';

export function factsOf({ columns, position, agent }: Listing, labels: Map<number, string>) {
  const { price, bedrooms, bathrooms, area, plot_width, plot_length, location } = columns;
  const pricePeriod = price === null ? null : (columns.price_period as PricePeriod | null);
  const place = labels.get(columns.place_id ?? 0);
  return [
    columns.reference,
    withPeriod(formatPrice(price), { pricePeriod }),
    columns.dollar_price && `Pegged to ${formatDollars(columns.dollar_price)}`,
    columns.listing_type,
    columns.category !== 'Residential' && columns.category,
    bedrooms !== null && pluralise(bedrooms, 'bed'),
    bathrooms !== null && pluralise(bathrooms, 'bath'),
    columns.furnishing,
    area && `${formatNumber(area)} sqft`,
    plot_width && `${plot_width} × ${plot_length} ft`,
    columns.plot_size,
    location && place ? `${location} (${place})` : (location ?? place),
    position ? 'On the map' : 'No pin',
    columns.status,
    agent && `In charge: ${agent.name}`,
  ].filter(Boolean);
}

/** "Deposit GH₵3,000 (1 month)", or as much of it as is known. */
function costText(label: string, pesewas: number | null, given?: string | null) {
  if (pesewas === null) return given && `${label} ${given}`;
  return `${label} ${formatMoney(pesewas)}${given ? ` (${given})` : ''}`;
}

/** The advance, the fees and the cash to move in. */
export function costsOf(columns: Columns) {
  const costs = termsOf(columns);
  const feeText = (name: FeeName) =>
    costText(fields[name].label, costs[name], shareText(feeOf(name, columns)));
  const fees = [
    feeText('deposit'),
    feeText('commission'),
    ...moneyFields.map(({ label, column, type }) =>
      costText(
        label,
        columns[column],
        columns[column] !== null && 'isMonthly' in type ? 'a month' : null,
      ),
    ),
  ];
  if (columns.listing_type === 'For Sale') return fees.filter(Boolean);

  const months = columns.advance_months;
  const cash = `Cash to move in${feesOf(costs).includes(null) ? ' at least' : ''}`;
  return [
    costText('Advance', costs.advance, months ? pluralise(months, 'month') : null) ??
      'Advance not stated',
    ...fees,
    costText(cash, cashToMoveIn(costs)) ?? 'Cash to move in unknown',
  ].filter(Boolean);
}
