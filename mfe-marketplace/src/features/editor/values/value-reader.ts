import { storableText } from '@efie/shared-ui';
import { fitsKind } from './fits-kind';
import type { ListingValues, Problems, TextName, ValueName } from './listing-values';
import type { Parser } from './parsers';

/**
 * Reads one value at a time and collects what is wrong. Null is "empty", and `undefined` is "leave
 * what is stored": the text is faulty, or the form never showed that field of this listing.
 */
export function valueReader(values: ListingValues, opened: ListingValues | undefined) {
  const faults: Problems = {};

  function ifAsked<Value>(name: ValueName, value: () => Value) {
    if (fitsKind(name, values)) return value();
    const keepsKind =
      opened?.category === values.category && opened.listingType === values.listingType;
    return keepsKind && !fitsKind(name, opened) ? undefined : null;
  }

  function refuse(name: ValueName, problem: string) {
    faults[name] ??= problem;
    return undefined;
  }

  const typed = <Value>(name: TextName, parse: Parser<Value>) =>
    ifAsked(name, () => {
      const text = storableText(values[name]);
      if (!text) return null;
      const result = parse(text);
      return 'value' in result ? result.value : refuse(name, result.problem);
    });

  const chosen = <Name extends TextName>(name: Name) =>
    ifAsked(name, () => (values[name] || null) as Exclude<ListingValues[Name], ''> | null);

  return { values, faults, ifAsked, refuse, typed, chosen };
}

export type ValueReader = ReturnType<typeof valueReader>;
