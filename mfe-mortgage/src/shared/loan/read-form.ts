import { formatMoney, toCedis } from '@efie/shared-ui';
import { defaultRate, defaultYears } from '../terms';
import type { MortgageInputs } from './calculate';
import { findCity } from './cities';
import {
  downPaymentPercent,
  readDownPayment,
  readMoney,
  readPropertyValue,
  readRate,
  readYears,
} from './read-fields';
import type { Reading } from './read-fields';

/** A field's name is also its parameter in the address. */
export type FieldName = keyof MortgageInputs;
export type Fields = Record<FieldName, { text: string; value?: number; error?: string }>;

function completeInputs(fields: Fields): MortgageInputs | undefined {
  const values = Object.entries(fields).map(([name, { value }]) => [name, value] as const);
  if (values.some(([, value]) => value === undefined)) return undefined;
  return Object.fromEntries(values) as Record<FieldName, number>;
}

/** The parameters that open the calculator on these inputs. An empty city is anywhere in Ghana. */
export function writeForm(inputs: MortgageInputs, city: string): Record<string, string> {
  const { amount, downPayment, rate, term, propertyTax, homeInsurance } = inputs;
  const amounts = Object.entries({ amount, downPayment, propertyTax, homeInsurance })
    .filter(([, pesewas]) => pesewas > 0)
    .map(([name, pesewas]) => [name, String(toCedis(pesewas))] as const);
  const written = Object.fromEntries(amounts);
  if (downPaymentPercent(written.downPayment ?? '')) written.downPayment = formatMoney(downPayment);
  return {
    ...written,
    // `String` would give a tiny rate an exponent.
    rate: rate.toLocaleString('en', { maximumSignificantDigits: 21 }),
    term: String(term),
    city,
  };
}

/** The calculator's state, from an address that holds each field just as it was typed. */
export function readForm(query: URLSearchParams) {
  function field(name: FieldName, read: (text: string) => Reading, initial = '') {
    const text = query.get(name) ?? initial;
    return { text, ...read(text) };
  }

  // A visitor who has typed nothing yet has made no mistake.
  const amount: Fields['amount'] = query.has('amount')
    ? field('amount', readPropertyValue)
    : { text: '' };
  const fields: Fields = {
    amount,
    downPayment: field('downPayment', (text) => readDownPayment(text, amount.value)),
    rate: field('rate', readRate, String(defaultRate)),
    term: field('term', readYears, String(defaultYears)),
    propertyTax: field('propertyTax', (text) => readMoney(text, 'Property tax')),
    homeInsurance: field('homeInsurance', (text) => readMoney(text, 'Home insurance')),
  };
  return { fields, inputs: completeInputs(fields), city: findCity(query.get('city') ?? 'accra') };
}
