import { formatMoney, toPesewas } from '@efie/shared-ui';
import { atRate, feeColumns, feeOf, type FeeName } from '../../../../shared/costs/calculate';
import type { Fee } from '../../../../shared/costs/read-fee';
import type { PlainName } from '../../fields/listing-fields';
import type { Columns } from '../stored/listing';
import { moneyFields, type Stated } from '../columns/fields';
import { smallFee, type Share } from '../values/fee';
import type { Currency, Money } from '../values/money';
import type { Report, Settings } from './plan';
import { unanswered, type Ask } from './questions';

const mostPesewas = 1e13;
type MoneyField = 'price' | PlainName<'money'> | FeeName;

/** Cedis for one unit of another currency. */
export function readRate(text = ''): number | undefined {
  const rate = /^\d{1,3}(?:[.,]\d{1,6})?$/.test(text.trim()) && Number(text.replace(',', '.'));
  return rate || undefined;
}

const pegQuestion = {
  key: 'peg',
  label: 'Should prices in dollars follow the exchange rate?',
  hint: 'A listing is advertised in cedis either way.',
  answer: 'pegged',
  options: [
    { value: 'pegged', label: 'Yes, peg them to dollars, at the site’s rate' },
    { value: 'fixed', label: 'No, convert them once, at my rate' },
  ],
};

function askForUnit(name: FeeName, fee: Money, ask: Ask): Money | Share | undefined {
  const { amount, currency } = fee;
  if (currency || amount === 0 || amount >= smallFee) return fee;

  const isFraction = amount <= 0.25;
  const answer = ask({
    key: `${name} ${isFraction ? 'fraction' : 'unit'}`,
    label: `What is a ${name} ${isFraction ? 'such as 0.1' : `under ${smallFee}`} without a unit?`,
    hint: `A percentage is of a sale’s price, or of the advance.`,
    options: [
      { value: 'percent', label: isFraction ? 'A fraction: 0.1 is 10%' : 'A percentage' },
      { value: 'months', label: 'Months of rent' },
      { value: 'amount', label: 'An amount of money' },
    ],
  });
  const stored = (figure: number) => Number(figure.toFixed(3));
  if (answer === 'percent') return { percent: stored(isFraction ? amount * 100 : amount) };
  if (answer === 'months') return { months: stored(amount) };
  return answer ? fee : undefined;
}

/** "1,500 / 6 months" is as often a monthly rent with its advance as the rent for all six. */
function askAboutMonths(price: Stated['price'], ask: Ask): Stated['price'] {
  if (!price?.months) return price;
  const answer = ask({
    key: 'price for months',
    label: 'What does a price such as “1,500 / 6 months” mean?',
    hint: 'The months are the advance, unless the row gives another.',
    options: [
      { value: 'all', label: 'The rent for all those months' },
      { value: 'each', label: 'The rent for each month' },
    ],
  });
  if (!answer) return undefined;
  const amount = answer === 'all' ? price.amount / price.months : price.amount;
  return { ...price, amount, period: 'month' };
}

function checkShare(name: FeeName, share: Share, { listing_type }: Columns, { refuse }: Report) {
  const base = listing_type === 'For Sale' ? 'price' : 'advance';
  if (base === 'price' && 'months' in share) {
    refuse(name, 'This is in months of rent, but the property is for sale.');
  } else if (listing_type && (share.of ?? base) !== base) {
    refuse(name, `For this deal a percentage is of the ${base}, and not of the ${share.of}.`);
  }
}

/** Turns amounts into pesewas, and gathers the currencies that need a rate. */
export function createMoneySettler({ rates, answers }: Settings, ask: Ask, dollarRate?: number) {
  const currencies = new Set<Currency>();
  const siteRates: Partial<Record<string, number>> = {
    GHS: 1,
    USD: answers[pegQuestion.key] === 'fixed' ? undefined : dollarRate,
  };

  function inPesewas(field: MoneyField, money: Money, stated: Stated, { refuse }: Report) {
    const { amount, currency: named } = money;
    if (amount === 0) return 0;
    const currency = named ?? stated.currency ?? 'GHS';
    const priceCurrency = stated.price?.currency ?? 'GHS';
    if (!named && priceCurrency !== currency && field !== 'price' && stated.price?.currency) {
      return refuse(field, `The price is in ${priceCurrency}. Write this fee with its currency.`);
    }
    if (!siteRates[currency]) currencies.add(currency);
    const rate = siteRates[currency] ?? readRate(rates[currency]);
    if (!rate) return refuse(field, `This is in ${currency}. Give an exchange rate.`);

    const pesewas = toPesewas(amount * rate);
    if (pesewas >= 1 && pesewas <= mostPesewas) return pesewas;
    return refuse(field, `This is outside ${formatMoney(1)} to ${formatMoney(mostPesewas)}.`);
  }

  function priceColumns(price: Stated['price'], stated: Stated, before: Columns, report: Report) {
    if (!price) return { price, dollar_price: price };
    const isPegged = (price.currency ?? stated.currency) === 'USD' && ask(pegQuestion) === 'pegged';
    const cents = isPegged ? toPesewas(price.amount) : null;
    if (cents && cents === before.dollar_price) return {};
    const pesewas = inPesewas('price', price, stated, report);
    return {
      price: pesewas && cents && dollarRate ? atRate(cents, dollarRate) : pesewas,
      dollar_price: cents,
    };
  }

  function settlePrice(
    own: Stated,
    shared: Stated,
    before: Columns,
    report: Report,
  ): Partial<Columns> {
    const stated = { ...shared, ...own };
    const price = askAboutMonths(stated.price, ask);
    if (stated.price && !price) {
      report.refuse('price', `This can be read in two ways. ${unanswered}`);
      return { price_period: 'month' };
    }
    const months = price?.months;
    if (price?.currency && own.currency && price.currency !== own.currency) {
      const message = `The price is in ${price.currency}, but the currency is ${own.currency}.`;
      report.refuse('price', message);
      return {};
    }
    if (!months && price?.period && own.period && price.period !== own.period) {
      const message = `The price is by the ${price.period}, but the period is ${own.period}.`;
      report.refuse('period', message);
    }
    const amounts = moneyFields.map(({ name, column }) => {
      const money = stated[name];
      return [column, money && inPesewas(name, money, stated, report)] as const;
    });
    return {
      ...priceColumns(price, stated, before, report),
      price_type: own.priceType ?? (price?.isNegotiable ? 'Negotiable' : shared.priceType),
      price_period: price?.period ?? own.period,
      ...(months && { advance_months: stated.advance ?? months }),
      vat_included: price?.vat ?? stated.vat,
      ...Object.fromEntries(amounts),
    };
  }

  function statedFee(name: FeeName, stated: Stated, columns: Columns, report: Report) {
    const given = stated[name];
    if (!given) return undefined;
    const fee = 'amount' in given ? askForUnit(name, given, ask) : given;
    if (!fee) return report.refuse(name, `So small a figure needs its unit. ${unanswered}`);
    if (!('amount' in fee)) {
      checkShare(name, fee, columns, report);
      return fee;
    }
    const amount = inPesewas(name, fee, stated, report);
    return amount === undefined ? undefined : { amount };
  }

  /** A stored fee in months or as a percentage follows the row's price, as it will when saved. */
  function settleFee<Name extends FeeName>(name: Name, ...row: [Stated, Columns, Report]) {
    const [, columns] = row;
    const fee: Fee | null = statedFee(name, ...row) ?? feeOf(name, columns);
    return feeColumns(name, fee, columns);
  }

  return { settlePrice, settleFee, currencies };
}
