import type { FieldType } from '../../fields/field-types';
import type { PlainField, PlainName } from '../../fields/listing-fields';
import * as choices from '../values/choices';
import {
  countWithin,
  monthsWithin,
  readBathrooms,
  readBedrooms,
  readYears,
} from '../values/counts';
import { readReference } from '../values/details';
import { readAmount, readMonthlyAmount } from '../values/fee';
import { limited, lineOf } from '../values/text';
import type { Field } from './fields';

type Reader = Omit<Field, 'label'>;

/** These know more of how listers write a field than its type says. */
const ownReaders: Partial<Record<PlainName, Reader>> = {
  reference: { read: readReference, isOwn: true },
  description: { read: (text) => limited(text, 5000) },
  bedrooms: { read: readBedrooms },
  bathrooms: { read: readBathrooms },
  yearsLeft: { read: readYears },
  furnishing: choices.furnishing,
  tenure: choices.tenure,
  grantor: choices.grantor,
};

function readerFor(type: FieldType): Reader {
  switch (type.is) {
    case 'text':
      return { read: lineOf(type.most) };
    case 'count':
      return { read: (type.unit ? monthsWithin : countWithin)(type.least, type.most) };
    case 'duration':
      return { read: monthsWithin(1, 1188) };
    case 'money':
      return { read: type.isMonthly ? readMonthlyAmount : readAmount };
    case 'choice':
      return choices.oneOf(Object.fromEntries(type.options.map((option) => [option, ''])));
    case 'flag':
      return {
        ...choices.yesOrNo,
        // The editor's own words count too.
        read: (text) =>
          text.toLowerCase() === type.yes ||
          (text.toLowerCase() !== type.no && choices.yesOrNo.read(text)),
      };
  }
}

export const plainColumn = ({ name, label, type, sheet }: PlainField): Field => ({
  label,
  ...sheet,
  ...(ownReaders[name] ?? readerFor(type)),
});
