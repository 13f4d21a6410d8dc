import { storableText } from '@efie/shared-ui';
import { applies, type FieldName } from '../../fields/listing-fields';
import type { ListingValues, Problems, TextName } from './listing-values';
import type { Parser } from './parsers';

/**
 * Reads one value at a time and collects what is wrong. Null is "empty", and `undefined` is "leave
 * what is stored": the text is faulty, or the form never showed that field of this listing.
 */
export function valueReader(values: ListingValues, opened: ListingValues | undefined) {
  const faults: Problems = {};

  function ifAsked<Value>(name: FieldName, value: () => Value) {
    if (applies(name, values)) return value();
    const keepsKind =
      opened?.category === values.category && opened.listingType === values.listingType;
    return keepsKind && !applies(name, opened) ? undefined : null;
  }

  function refuse(name: FieldName, problem: string) {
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

  return { values, faults, ifAsked, refuse, typed };
}

export type ValueReader = ReturnType<typeof valueReader>;
