import { useHost } from '@efie/contract';
import { Card, FactList, formatDateTime, formatMoney } from '@efie/shared-ui';
import { CircleCheck } from 'lucide-react';
import { formatExact } from '../../shared/format';
import { describeMethod } from './methods';
import styles from './receipt.module.css';
import type { Payment } from './types';

export function Receipt({ payment }: { payment: Payment }) {
  const { siteName } = useHost().config;
  return (
    <Card className={styles.receipt}>
      <div className={styles.outcome}>
        <CircleCheck size={40} aria-hidden />
        <h2>Simulated payment complete</h2>
        <p>
          No money moved. This receipt is not proof of payment
          {payment.purpose === 'reservation' && ', and the property is not held for you'}.
        </p>
      </div>
      <FactList
        layout="rows"
        facts={[
          { label: 'Simulated amount', value: formatExact(payment.amount), strong: true },
          { label: 'For', value: payment.description },
          { label: 'Property price', value: formatMoney(payment.property_price) },
          { label: 'Method', value: describeMethod(payment) },
          { label: 'Date (Ghana time)', value: formatDateTime(payment.created_at) },
          { label: 'Reference', value: payment.reference },
          { label: 'Issued by', value: siteName },
        ]}
      />
    </Card>
  );
}
