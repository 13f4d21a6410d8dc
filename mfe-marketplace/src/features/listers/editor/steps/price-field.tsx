import { Checkbox, formatMoney } from '@efie/shared-ui';
import { Typed } from '../fields';
import { useListingForm } from '../form-context';
import { dollarSign } from '../values/parsers';

/** The value of a pegged price has a dollar sign, which the field shows as its prefix. */
export function PriceField({ pesewas }: { pesewas: number | null }) {
  const { values, change } = useListingForm();
  const isPegged = dollarSign.test(values.price);
  const converted = isPegged && pesewas && `Advertised as ${formatMoney(pesewas)} today.`;
  return (
    <Typed
      name="price"
      prefix={isPegged ? 'US$' : 'GH₵'}
      inputMode="decimal"
      hint={converted || 'Empty shows "Price on request".'}
      value={values.price.replace(dollarSign, '')}
      onChange={({ target: { value } }) =>
        change({ price: isPegged ? `$${value.replace(dollarSign, '')}` : value })
      }
    />
  );
}

export function PegField() {
  const { values, choices, change } = useListingForm();
  const isPegged = dollarSign.test(values.price);
  if (!isPegged && !choices.dollarRate) return null;
  return (
    <Checkbox
      label="Peg the price to US dollars, so that its cedis follow the site’s rate"
      checked={isPegged}
      // The same figure in the other currency would be another price.
      onChange={() => change({ price: isPegged ? '' : '$' })}
    />
  );
}
