import { formatDate, RecordCard, SampleBadge } from '@efie/shared-ui';
import { useState } from 'react';
import { formatPercent, formatRange } from '../../shared/format';
import type { Lender } from '../../shared/lenders';
import { LenderDialog } from './lender-dialog';
import { AddButton, EditOrRemove, Group } from './setting-parts';
import { useRemoveLenderMutation } from './settings-api';

export function LenderList({ lenders }: { lenders: readonly Lender[] }) {
  const [editing, setEditing] = useState<Partial<Lender>>();
  const [remove] = useRemoveLenderMutation();

  return (
    <>
      <Group title="Lenders" add={<AddButton onClick={() => setEditing({})}>Add lender</AddButton>}>
        {lenders.length === 0 && <p>None yet. Add one only at a rate that it has published.</p>}
        <ul>
          {lenders.map((lender) => (
            <RecordCard
              key={lender.id}
              title={lender.name}
              badges={lender.is_sample && <SampleBadge />}
              facts={[
                `${formatPercent(lender.rate)} as of ${formatDate(lender.rate_date)}`,
                `${formatPercent(lender.processing_percent)} fee`,
                `${formatPercent(lender.least_deposit_percent)} down`,
                formatRange({ least: lender.least_loan, most: lender.most_loan }),
                `Up to ${lender.most_years} years`,
              ]}
              actions={
                <EditOrRemove
                  about={lender.name}
                  consequence="It leaves the comparison. Applications that name it are kept."
                  onEdit={() => setEditing(lender)}
                  onRemove={() => remove(lender.id)}
                />
              }
            />
          ))}
        </ul>
      </Group>
      {editing && (
        <LenderDialog
          lender={editing}
          others={lenders.filter(({ id }) => id !== editing.id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
