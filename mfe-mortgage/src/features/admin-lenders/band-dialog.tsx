import { useHost } from '@efie/contract';
import { FormDialog, TextField, toCedis } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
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
  const start = {
    percent: String(band.percent ?? ''),
    highest_percent: String(band.highest_percent ?? ''),
    applies_above: String(toCedis(band.applies_above ?? 0)),
    stated_on: today(),
  };
  const takenStarts = others.map((other) => other.applies_above);
  const { field, handleSubmit } = useCheckedForm(
    start,
    (typed) => readBand(typed, takenStarts).errors,
  );
  const submit = handleSubmit((typed) => {
    const { values } = readBand(typed, takenStarts);
    return values && save({ id: band.id, kind, ...values });
  });
  const figure = (name: keyof typeof start) =>
    ({ ...field(name), inputMode: 'decimal', autoComplete: 'off' }) as const;

  return (
    <FormDialog
      title={label}
      confirm="Save"
      onSubmit={submit}
      onDone={() => toast.success('Fee saved')}
      onClose={onClose}
    >
      <TextField label={`Share of the ${base}`} suffix="%" data-autofocus {...figure('percent')} />
      <TextField
        label="Highest share"
        optional
        hint="For a fee that is negotiated"
        suffix="%"
        {...figure('highest_percent')}
      />
      <TextField label={`When the ${base} is above`} prefix="GH₵" {...figure('applies_above')} />
      <TextField
        label="Checked on"
        hint="The calculator shows this date"
        type="date"
        max={today()}
        {...field('stated_on')}
      />
    </FormDialog>
  );
}
