import { formatMoney, toPesewas } from '@efie/shared-ui';
import type { Columns } from '../book/listing';
import type { Stated } from '../columns/fields';
import type { Currency, Money } from '../values/money';
import type { Report, Settings } from './plan';

const mostPesewas = 1e13;
const fees = { deposit: 'deposit', commission: 'commission', viewingFee: 'viewing_fee' } as const;
type MoneyField = 'price' | keyof typeof fees;

/** Cedis for one unit of another currency. */
export function readRate(text = ''): number | undefined {
  const rate = /^\d{1,3}(?:[.,]\d{1,6})?$/.test(text.trim()) && Number(text.replace(',', '.'));
  return rate || undefined;
}

/** Turns amounts into pesewas, and gathers the currencies that need a rate. */
export function createMoneySettler({ rates }: Settings) {
  const currencies = new Set<Currency>();

  function settleMoney(own: Stated, shared: Stated, { refuse }: Report): Partial<Columns> {
    const stated = { ...shared, ...own };
    const { price } = stated;

    function inPesewas(field: MoneyField, { amount, currency: named }: Money) {
      if (amount === 0) return 0;
      const currency = named ?? stated.currency ?? 'GHS';
      if (field === 'price' && own.currency && own.currency !== currency) {
        return refuse(field, `The price is in ${currency}, but the currency is ${own.currency}.`);
      }
      if (!named && !stated.currency && (price?.currency ?? 'GHS') !== 'GHS') {
        return refuse(
          field,
          `The price is in ${price?.currency}. Write this fee with its currency.`,
        );
      }
      if (currency !== 'GHS') currencies.add(currency);
      const rate = currency === 'GHS' ? 1 : readRate(rates[currency]);
      if (!rate) return refuse(field, `This is in ${currency}. Give an exchange rate.`);

      const pesewas = toPesewas(amount * rate);
      if (pesewas >= 1 && pesewas <= mostPesewas) return pesewas;
      return refuse(field, `This is outside ${formatMoney(1)} to ${formatMoney(mostPesewas)}.`);
    }

    const columns: Partial<Columns> = {
      price: price && inPesewas('price', price),
      price_type: own.priceType ?? (price?.isNegotiable ? 'Negotiable' : shared.priceType),
      price_period: price?.period ?? own.period,
    };
    if (price?.period && own.period && price.period !== own.period) {
      refuse('period', `The price is by the ${price.period}, but the period is ${own.period}.`);
    }
    for (const field of Object.keys(fees) as (keyof typeof fees)[]) {
      const fee = stated[field];
      columns[fees[field]] = fee && inPesewas(field, fee);
    }
    return columns;
  }

  return { settleMoney, currencies };
}
