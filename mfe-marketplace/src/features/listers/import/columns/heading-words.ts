import type { FieldType } from '../../fields/field-types';
import { namesOfType } from '../../fields/listing-fields';
import { withoutName } from '../values/cell-context';
import { timeUnits } from '../values/counts';
import { percentSign } from '../values/fee';
import { otherRateIn, withoutMoneyUnits } from '../values/money';
import { withoutSizeUnit } from '../values/size';
import { plain } from '../values/text';
import type { FieldName } from './fields';

const withoutTimeUnit = (text: string) => withoutName(timeUnits, text);
const asItIs = (text: string) => text;

// The readers refuse another rate themselves.
const withoutPriceUnits = (text: string) => (otherRateIn(text) ? '' : withoutMoneyUnits(text));
const withoutFeeUnits = (text: string) =>
  withoutPriceUnits(
    withoutTimeUnit(text)
      .replace(percentSign, '')
      .replace(/\b(?:or|rent|advance|sale|price)\b/g, ''),
  );

const forEach = (is: FieldType['is'], remover: typeof asItIs) =>
  Object.fromEntries(namesOfType(is).map((name) => [name, remover]));

/** For each field that holds a figure, a heading without what its reader understands. */
const unitRemovers: Partial<Record<FieldName, (text: string) => string>> = {
  price: withoutPriceUnits,
  rent: withoutPriceUnits,
  deposit: withoutFeeUnits,
  commission: withoutFeeUnits,
  size: withoutSizeUnit,
  plot: withoutSizeUnit,
  ...forEach('money', withoutPriceUnits),
  ...forEach('duration', withoutTimeUnit),
  ...forEach('count', asItIs),
  advance: withoutTimeUnit,
  yearsLeft: withoutTimeUnit,
};

const filler =
  /\b(?:in|of|the|no|number|count|total|amount|asking|approx|optional|required|refundable|if any)\b/g;
const saysSomething = (text: string) => /[\p{L}\p{N}\p{Sc}%]/u.test(text.replace(filler, ''));

/** The remark in a heading's brackets or after its "in" or "per", when it may change what the figures under it mean. */
export function unreadRemark(field: FieldName, heading: string): string | undefined {
  const remarks = [...heading.matchAll(/(?<=[([]).*?(?=[)\]])|\b(?:in|per) [^([]+/gi)];
  const withoutUnits = unitRemovers[field];
  return remarks.find(
    ([remark]) => withoutUnits && saysSomething(withoutUnits(plain(remark))),
  )?.[0];
}

/** A currency or a period under such a heading is not the price's. */
export const isAboutAnotherCost = (heading: string) =>
  /deposit|commission|fee|charge|dues|advance|lease (?:term|length|unit)/i.test(heading);

const otherUnits = /^(?:-|%|percent|°|deg(?:rees)?|count|text|[([].*[)\]])$/;

/** A cell of the row that some files have under their headings: "USD a month", "sqm". */
export function isUnit(text: string) {
  const typed = plain(text);
  const rest = withoutSizeUnit(withoutTimeUnit(withoutMoneyUnits(typed)));
  return otherUnits.test(typed) || !saysSomething(rest) || /^(?:per |\/ ?)[a-z ]+2?$/.test(typed);
}
