import { formatMoney } from '@efie/shared-ui';
import { rentFor } from '../../../../shared/costs/calculate';
import type { Columns } from '../stored/listing';
import type { Lookups } from '../stored/lookups';
import type { PlannedRow } from './plan';

/** As the pages of areas compare prices. */
function comparable(columns: Columns) {
  const { place_id: placeId, listing_type, category, bedrooms, plot_width, plot_length } = columns;
  const isSale = listing_type === 'For Sale';
  const asked = isSale ? columns.price : rentFor(1, columns);
  const area = (plot_width ?? 0) * (plot_length ?? 0) || columns.area;
  if (!placeId || !asked) return undefined;
  if (category === 'Residential' && bedrooms !== null) {
    return {
      placeId,
      price: asked,
      key: `${placeId} ${isSale ? 'buy' : 'rent'} ${Math.min(bedrooms, 6)}`,
    };
  }
  if (category !== 'Land' || !isSale || !area || area > 43_560) return undefined;
  return { placeId, price: (asked * 7000) / area, key: `${placeId} buy plot` };
}

/** Warns of a price five times off the median of its kind in its area: the site's, or else the file's own. */
export async function checkAgainstAreas(
  rows: PlannedRow[],
  labels: Map<number, string>,
  lookups: Lookups,
) {
  const priced = rows.flatMap((row) => {
    const figures = row.listing && comparable(row.listing.columns);
    return figures ? [{ row, ...figures }] : [];
  });
  const inFile = new Map<string, number[]>();
  for (const { key, price } of priced) {
    if (!inFile.get(key)?.push(price)) inFile.set(key, [price]);
  }
  const medians = new Map<string, number | undefined>();
  for (const [key, prices] of inFile) {
    if (prices.length >= 5)
      medians.set(key, prices.sort((one, other) => one - other)[prices.length >> 1]);
  }
  const changed = priced.filter(
    ({ row }) => row.write?.columns.price && !row.problems.some(({ field }) => field === 'price'),
  );
  for (const usual of await lookups.usualPrices([
    ...new Set(changed.map(({ placeId }) => placeId)),
  ])) {
    medians.set(`${usual.placeId} ${usual.deal} ${usual.band}`, usual.median);
  }

  for (const { row, key, price, placeId } of changed) {
    const median = medians.get(key) ?? price;
    if (price >= median / 5 && price <= median * 5) continue;
    const usual = `${formatMoney(median, { decimals: 'never' })}${key.includes('rent') ? ' a month' : ''}`;
    const like = key.endsWith('plot') ? 'a plot' : 'one like it';
    const message = `This is very ${price < median ? 'low' : 'high'} for ${labels.get(placeId)}, where ${like} is about ${usual}.`;
    row.problems.push({ isError: false, field: 'price', message });
  }
}
