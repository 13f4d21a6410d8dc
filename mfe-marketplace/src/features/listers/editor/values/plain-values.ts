import { formatMoney } from '@efie/shared-ui';
import { formatDuration } from '../../../../shared/duration';
import type { FieldType } from '../../fields/field-types';
import * as parse from './parsers';

type Stored = string | number | boolean;

export const cedis = (pesewas: number | null) =>
  pesewas === null ? '' : formatMoney(pesewas).replace('GH₵', '');

export function parserFor(type: FieldType): parse.Parser<Stored> {
  switch (type.is) {
    case 'text':
      return parse.words(type.most);
    case 'count':
      return parse.wholeNumber(type.least, type.most);
    case 'money':
      return parse.fee;
    case 'duration':
      return parse.duration;
    case 'choice':
      return (value) => ({ value });
    case 'flag':
      return (text) => ({ value: text === type.yes });
  }
}

/** The text that `parserFor` reads back as this value. */
export function textFor(type: FieldType, value: Stored | null = null): string {
  if (value === null) return '';
  if (type.is === 'money') return cedis(Number(value));
  if (type.is === 'duration') return formatDuration(Number(value));
  if (type.is === 'flag') return value ? type.yes : type.no;
  return String(value);
}
