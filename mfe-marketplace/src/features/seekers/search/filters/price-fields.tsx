import { SelectField, TextField, ui } from '@efie/shared-ui';
import { currencyNames, currencySymbols } from '../../../../shared/currencies';
import { optionsFrom } from '../../../../shared/search/filter-labels';
import type { PriceField } from '../price-range';
import type { SearchControls } from '../use-search-controls';

export function PriceFields({ controls }: { controls: SearchControls }) {
  const { speltOut, drafts } = controls;
  const currency = (['USD', 'GBP', 'EUR'] as const).find(
    (code) => code === speltOut.currency?.toUpperCase(),
  );
  // A sale has no such sum, but a filter that is set must stay in sight.
  const asksForCash = speltOut.type !== 'buy' || Boolean(speltOut.maxCash || drafts.maxCash.text);

  // The ordinary keyboard, because a numeric one has no "k" or "m".
  function field(name: PriceField) {
    return {
      name,
      prefix: currency ? currencySymbols[currency] : 'GH₵',
      autoComplete: 'off',
      autoCapitalize: 'none',
      value: drafts[name].text,
      error: controls.priceErrors[name],
      onChange: (event: { target: HTMLInputElement }) => drafts[name].edit(event.target.value),
    };
  }

  return (
    <div className={ui.stack3}>
      <SelectField
        name="currency"
        label="Currency"
        value={currency ?? ''}
        options={optionsFrom({ '': 'Cedis', ...currencyNames })}
        onChange={(event) => controls.apply({ currency: event.target.value })}
      />
      <TextField label="Minimum price" placeholder="No minimum" {...field('minPrice')} />
      <TextField
        label="Maximum price"
        placeholder="No maximum"
        hint="You can type 350k or 1.2m. Rents compare by the month."
        {...field('maxPrice')}
      />
      {asksForCash && (
        <TextField
          label="Cash to move in"
          placeholder="No maximum"
          hint="The most you can pay for the advance, deposit and fees."
          {...field('maxCash')}
        />
      )}
    </div>
  );
}
