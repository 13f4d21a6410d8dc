import { formatMoney, formatNumber, TextField } from '@efie/shared-ui';
import type { ComponentProps } from 'react';
import { usualDownPaymentPercent } from '../terms';
import { downPaymentPercent, readDownPayment } from './read-fields';

interface DownPaymentFieldProps extends Omit<ComponentProps<typeof TextField>, 'label'> {
  value: string;
  propertyValue: number | undefined;
}

function hintFor(text: string, propertyValue: number | undefined) {
  const amount = readDownPayment(text, propertyValue).value;
  if (!propertyValue || !amount)
    return `An amount, or ${usualDownPaymentPercent} for the usual ${usualDownPaymentPercent}%`;
  return `${formatMoney(amount)}, or ${formatNumber((amount / propertyValue) * 100, 1)}% of the value`;
}

/** Shows the unit that the figure is read in. */
export function DownPaymentField({ propertyValue, ...props }: DownPaymentFieldProps) {
  const { value, error } = props;
  const isShare = downPaymentPercent(value) !== undefined;
  return (
    <TextField
      {...props}
      label="Down payment"
      optional
      prefix={value !== '' && !isShare && 'GH₵'}
      suffix={isShare && !value.includes('%') && '%'}
      hint={error ? undefined : hintFor(value, propertyValue)}
    />
  );
}
