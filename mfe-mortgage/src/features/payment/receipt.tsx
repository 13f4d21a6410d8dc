import { useHost } from '@efie/contract';
import { Card, FactList, formatDateTime, formatMoney } from '@efie/shared-ui';
import { CircleCheck, CircleX, Clock, Undo2 } from 'lucide-react';
import { formatExact } from '../../shared/format';
import { describeMethod } from './methods';
import styles from './receipt.module.css';
import type { Payment } from './types';

const late = 'If money does leave your account, you get what you paid for, or it comes back.';

const outcomes = {
  pending: {
    icon: Clock,
    title: 'pending',
    text: 'Approve it on your phone if you are asked to. You can close this page: we will tell you when it arrives.',
  },
  paid: { icon: CircleCheck, title: 'complete', text: 'Paystack has confirmed it. Thank you.' },
  failed: { icon: CircleX, title: 'failed', text: `It did not go through. ${late}` },
  abandoned: { icon: CircleX, title: 'abandoned', text: `It was not finished. ${late}` },
  refunded: {
    icon: Undo2,
    title: 'refunded',
    text: 'The money has been sent back the way it came.',
  },
  stuck: {
    icon: Undo2,
    title: 'to be refunded',
    text: 'The refund has not gone through yet. Our team has been told.',
  },
  refunding: { icon: Undo2, title: 'being refunded', text: 'The money is on its way back to you.' },
};

export function Receipt({ payment }: { payment: Payment }) {
  const { siteName } = useHost().config;
  const { is_simulated: isSimulated, status, refund, problem, property_price: price } = payment;
  const {
    icon: Icon,
    title,
    text,
  } = outcomes[refund === 'failed' ? 'stuck' : refund ? 'refunding' : status];
  const method = describeMethod(payment);
  const held = payment.purpose === 'reservation' ? ', and the property is not held for you' : '';

  return (
    <Card className={styles.receipt}>
      <div role="status" className={styles.outcome} data-paid={status === 'paid' && !refund}>
        <Icon size={40} aria-hidden />
        <h2>
          {isSimulated ? 'Simulated payment' : 'Payment'} {title}
        </h2>
        {problem && <p>{problem}</p>}
        {isSimulated && <p>No money moved. This receipt is not proof of payment{held}.</p>}
        {!isSimulated && payment.checkout_url && <p>{text}</p>}
      </div>
      <FactList
        layout="rows"
        facts={[
          {
            label: isSimulated ? 'Simulated amount' : 'Amount',
            value: formatExact(payment.amount),
            strong: true,
          },
          { label: 'For', value: payment.description },
          ...(price ? [{ label: 'Property price', value: formatMoney(price) }] : []),
          ...(method ? [{ label: 'Method', value: method }] : []),
          {
            label: 'Date (Ghana time)',
            value: formatDateTime(payment.paid_at ?? payment.created_at),
          },
          { label: 'Reference', value: payment.reference },
          { label: 'Issued by', value: siteName },
        ]}
      />
    </Card>
  );
}
