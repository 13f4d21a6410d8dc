import { useHost } from '@efie/contract';
import { Button, formatDate, formatNumber, RecordAction, RecordCard } from '@efie/shared-ui';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { RateDialog } from './rate-dialog';
import { useRemoveRateMutation, type Rate } from './rates-api';

interface Currency {
  code: Rate['currency'];
  name: string;
  rate?: Rate;
}

export function RateCard({ code, name, rate }: Currency) {
  const { toast } = useHost();
  const [remove] = useRemoveRateMutation();
  const [isEditing, setEditing] = useState(false);

  const actions = (
    <>
      <Button
        variant="secondary"
        size="small"
        icon={Pencil}
        aria-label={`Set rate: ${name}`}
        onClick={() => setEditing(true)}
      >
        Set rate
      </Button>
      {rate && (
        <RecordAction
          danger
          label="Remove"
          about={name}
          icon={Trash2}
          question="Remove this rate?"
          act={() => remove(code)}
          done="Rate removed."
          toast={toast}
        >
          <p>Listings will no longer show a price in {code}.</p>
        </RecordAction>
      )}
      {isEditing && <RateDialog currency={code} rate={rate} onClose={() => setEditing(false)} />}
    </>
  );
  const facts = rate
    ? [`1 ${code} = GH₵${formatNumber(rate.cedis_per_unit, 4)}`, formatDate(rate.rate_date)]
    : [`No rate, so no price is shown in ${code}`];

  return <RecordCard title={name} facts={facts} actions={actions} />;
}
