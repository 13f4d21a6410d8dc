import { useHost } from '@efie/contract';
import {
  Alert,
  Button,
  formatMoney,
  FormDialog,
  parseCedis,
  Pending,
  pluralise,
  TextField,
  toCedis,
  toPesewas,
} from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { useState } from 'react';
import { useChangeSettingsMutation, useSettingsQuery } from './settings-api';

type Typed = Record<'price' | 'days', string>;

const isWithin = (value = 0, least: number, most: number) => value >= least && value <= most;

const problemsOf = ({ price, days }: Typed) => ({
  ...(price.trim() &&
    !isWithin(parseCedis(price), 1, 100_000) && {
      price: 'Enter a price from GH₵1 to GH₵100,000',
    }),
  ...(!(/^\s*\d+\s*$/.test(days) && isWithin(Number(days), 1, 90)) && {
    days: 'Enter 1 to 90 days',
  }),
});

function PriceDialog({ start, onClose }: { start: Typed; onClose: () => void }) {
  const { toast } = useHost();
  const [change] = useChangeSettingsMutation();
  const { field, handleSubmit } = useCheckedForm(start, problemsOf);
  const submit = handleSubmit(({ price, days }) =>
    change({
      featured_price: toPesewas(parseCedis(price) ?? 0) || null,
      featured_days: Number(days),
    }),
  );

  return (
    <FormDialog
      title="The price of a featured listing"
      confirm="Save price"
      onSubmit={submit}
      onDone={() => toast.success('Price saved.')}
      onClose={onClose}
    >
      <TextField
        data-autofocus
        label="Price"
        prefix="GH₵"
        inputMode="decimal"
        hint="Leave it empty to sell none."
        {...field('price')}
      />
      <TextField label="Days" inputMode="numeric" {...field('days')} />
    </FormDialog>
  );
}

export function FeaturedPrice() {
  const { data: settings, ...query } = useSettingsQuery(undefined);
  const [isOpen, setOpen] = useState(false);
  if (!settings) return <Pending query={query} height="8rem" title="The price did not load" />;

  const { featured_price: price, featured_days: days } = settings;
  const title = price
    ? `Paid placement costs ${formatMoney(price)} for ${pluralise(days, 'day')}`
    : 'Paid placement is not on sale';
  const start = { price: price ? String(toCedis(price)) : '', days: String(days) };
  const action = (
    <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
      Set the price
    </Button>
  );

  return (
    <>
      <Alert title={title} action={action}>
        With a price, and while the site takes payments, a lister can pay to lead the searches that
        a listing matches.
      </Alert>
      {isOpen && <PriceDialog start={start} onClose={() => setOpen(false)} />}
    </>
  );
}
