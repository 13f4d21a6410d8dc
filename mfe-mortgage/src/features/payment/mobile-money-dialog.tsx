import { Checkbox, ChoiceGroup, TextField } from '@efie/shared-ui';
import { useState } from 'react';
import { methodNames } from './methods';
import { prefixes, readWallet, type WalletFault, type WalletFields } from './read-wallet';
import { StepDialog, type StepProps } from './step-dialog';
import type { Network, Wallet } from './types';

const networks = (Object.keys(prefixes) as Network[]).map((value) => ({ value, label: value }));

const incomplete = 'Please select a network and enter your mobile number.';
const invalid = 'Invalid mobile number for the selected network';
const numberErrors: Partial<Record<WalletFault, string>> = {
  'no-number': incomplete,
  'not-mobile': invalid,
  mismatch: invalid,
};

interface MobileMoneyDialogProps extends StepProps {
  fields: WalletFields;
  onChange: (fields: WalletFields) => void;
  onPay: (wallet: Wallet) => void;
}

export function MobileMoneyDialog({ fields, onChange, onPay, ...step }: MobileMoneyDialogProps) {
  const { network, number, hasMoved } = fields;
  const [wasTried, setTried] = useState(false);
  const { wallet, fault } = readWallet(fields);
  const shownFault = wasTried ? fault : undefined;

  // Having moved was said of one number and one network.
  function change(changes: Partial<WalletFields>) {
    onChange({ ...fields, hasMoved: false, ...changes });
    setTried(false);
  }

  return (
    <StepDialog
      {...step}
      title={methodNames.mobile_money}
      onSubmit={() => (wallet ? onPay(wallet) : setTried(true))}
    >
      <ChoiceGroup
        label="Network"
        options={networks}
        defaultValue={network}
        onValueChange={(chosen) => change({ network: chosen })}
        disabled={step.isProcessing}
        error={shownFault === 'no-network' ? incomplete : undefined}
      />
      <TextField
        label="Mobile number"
        type="tel"
        autoComplete="tel"
        hint={
          network
            ? `${network} numbers start with ${prefixes[network].join(', ')}.`
            : 'A Ghanaian mobile number, like 024 412 3456.'
        }
        value={number}
        onChange={(event) => change({ number: event.target.value })}
        readOnly={step.isProcessing}
        error={shownFault && numberErrors[shownFault]}
      />
      {(shownFault === 'mismatch' || hasMoved) && (
        <Checkbox
          label="I moved this number to this network"
          checked={hasMoved}
          disabled={step.isProcessing}
          onChange={(event) => {
            onChange({ ...fields, hasMoved: event.target.checked });
            setTried(true);
          }}
        />
      )}
    </StepDialog>
  );
}
