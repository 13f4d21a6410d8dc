import { EmptyState, formatMoney, ProgressiveButton, toCedis } from '@efie/shared-ui';
import { Calculator } from 'lucide-react';
import { example } from './example';
import type { Fields } from '../../shared/loan/read-form';

export function NoSummary({ fields, onTryExample }: { fields: Fields; onTryExample: () => void }) {
  const needsValue = fields.amount.text.trim() === '';
  return (
    <EmptyState
      icon={Calculator}
      headingLevel={3}
      title={needsValue ? 'Start with the price of the home' : 'Check your figures'}
      text={
        needsValue ? (
          'Your payment appears here as you type.'
        ) : (
          <>
            Correct <a href="#calculator">the marked field</a> to see your payment.
          </>
        )
      }
      action={
        needsValue && (
          <ProgressiveButton
            to={`?amount=${toCedis(example.amount)}#summary-heading`}
            variant="secondary"
            onClick={onTryExample}
          >
            Try {formatMoney(example.amount)}
          </ProgressiveButton>
        )
      }
    />
  );
}
