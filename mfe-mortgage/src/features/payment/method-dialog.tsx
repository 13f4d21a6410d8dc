import { ChoiceGroup, type Choice } from '@efie/shared-ui';
import { CreditCard, Landmark, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { methodNames } from './methods';
import styles from './payment.module.css';
import { StepDialog, type StepProps } from './step-dialog';
import type { Method } from './types';

const options: Choice<Method>[] = [
  { value: 'mobile_money', label: methodNames.mobile_money, icon: Smartphone },
  { value: 'card', label: methodNames.card, icon: CreditCard },
  { value: 'bank_transfer', label: methodNames.bank_transfer, icon: Landmark },
];

interface MethodDialogProps extends StepProps {
  method?: Method;
  onChange: (method: Method) => void;
  onContinue: () => void;
  children: ReactNode;
}

export function MethodDialog({
  method,
  onChange,
  onContinue,
  children,
  ...step
}: MethodDialogProps) {
  const [wasTried, setTried] = useState(false);
  return (
    <StepDialog
      {...step}
      title="Choose a payment method"
      confirm="Continue"
      onSubmit={method ? onContinue : () => setTried(true)}
    >
      <ChoiceGroup
        label="Payment method"
        variant="cards"
        className={styles.methods}
        options={options}
        defaultValue={method}
        onValueChange={onChange}
        error={wasTried && !method ? 'Please select a payment method.' : undefined}
      />
      {children}
    </StepDialog>
  );
}
