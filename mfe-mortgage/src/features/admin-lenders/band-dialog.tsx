import { useHost } from '@efie/contract';
import { FormDialog, TextField, toCedis } from '@efie/shared-ui';
import { useState } from 'react';
import type { FeeBand, feeKinds } from '../../shared/fees';
import { readBand, today } from './read-settings';
import { useSaveBandMutation } from './settings-api';

export type FeeKind = (typeof feeKinds)[number];

interface BandDialogProps {
  fee: FeeKind;
  /** Empty for a new one. */
  band: Partial<FeeBand>;
  others: readonly FeeBand[];
  onClose: () => void;
}

export function BandDialog({ fee: { kind, label, base }, band, others, onClose }: BandDialogProps) {
  const { toast } = useHost();
  const [save] = useSaveBandMutation();
  const [errors, setErrors] = useState<Partial<Record<string, string>>>({});

  function submit(fields: FormData) {
    const found = readBand(
      fields,
      others.map((other) => other.applies_above),
    );
    setErrors(found.errors);
    return found.values && save({ id: band.id, kind, ...found.values });
  }

  const figure = (name: keyof FeeBand, defaultValue?: number) =>
    ({
      name,
      defaultValue,
      error: errors[name],
      inputMode: 'decimal',
      autoComplete: 'off',
    }) as const;

  return (
    <FormDialog
      title={label}
      confirm="Save"
      onSubmit={submit}
      onDone={() => toast.success('Fee saved')}
      onClose={onClose}
    >
      <TextField
        label={`Share of the ${base}`}
        suffix="%"
        data-autofocus
        {...figure('percent', band.percent)}
      />
      <TextField
        label="Highest share"
        optional
        hint="For a fee that is negotiated"
        suffix="%"
        {...figure('highest_percent', band.highest_percent ?? undefined)}
      />
      <TextField
        label={`When the ${base} is above`}
        prefix="GH₵"
        {...figure('applies_above', toCedis(band.applies_above ?? 0))}
      />
      <TextField
        label="Checked on"
        hint="The calculator shows this date"
        name="stated_on"
        type="date"
        max={today()}
        defaultValue={today()}
        error={errors.stated_on}
      />
    </FormDialog>
  );
}
