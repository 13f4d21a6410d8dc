import { TextField } from '@efie/shared-ui';
import type { PriceField } from '../price-range';
import type { SearchControls } from '../use-search-controls';
import styles from './price-fields.module.css';

export function PriceFields({ controls }: { controls: SearchControls }) {
  // The ordinary keyboard, because a numeric one has no "k" or "m".
  function field(name: PriceField) {
    return {
      name,
      prefix: 'GH₵',
      autoComplete: 'off',
      autoCapitalize: 'none',
      value: controls.drafts[name].text,
      error: controls.priceErrors[name],
      onChange: (event: { target: HTMLInputElement }) =>
        controls.drafts[name].edit(event.target.value),
    };
  }

  return (
    <div className={styles.prices}>
      <TextField label="Minimum price" placeholder="No minimum" {...field('minPrice')} />
      <TextField
        label="Maximum price"
        placeholder="No maximum"
        hint="You can type 350k or 1.2m. Rents compare by the month."
        {...field('maxPrice')}
      />
    </div>
  );
}
