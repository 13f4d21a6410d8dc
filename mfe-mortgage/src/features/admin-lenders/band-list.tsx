import { formatDate, formatMoney, RecordCard } from '@efie/shared-ui';
import { useState } from 'react';
import type { FeeBand } from '../../shared/fees';
import { formatPercent } from '../../shared/format';
import { BandDialog, type FeeKind } from './band-dialog';
import { AddButton, EditOrRemove, Group } from './setting-parts';
import { useRemoveBandMutation } from './settings-api';

function describe({ percent, highest_percent, applies_above }: FeeBand, base: string) {
  const range = highest_percent === null ? '' : ` to ${formatPercent(highest_percent)}`;
  const amounts = applies_above ? `a ${base} above ${formatMoney(applies_above)}` : `the ${base}`;
  return `${formatPercent(percent)}${range} of ${amounts}`;
}

/** The bands of one fee. */
export function BandList({ fee, bands }: { fee: FeeKind; bands: readonly FeeBand[] }) {
  const [editing, setEditing] = useState<Partial<FeeBand>>();
  const [remove] = useRemoveBandMutation();
  const add = (
    <AddButton aria-label={`Add band: ${fee.label}`} onClick={() => setEditing({})}>
      Add band
    </AddButton>
  );

  return (
    <>
      <Group title={fee.label} add={add}>
        {bands.length === 0 && <p>Not charged.</p>}
        <ul>
          {bands.map((band) => (
            <RecordCard
              key={band.id}
              title={describe(band, fee.base)}
              facts={[`Checked on ${formatDate(band.stated_on)}`]}
              actions={
                <EditOrRemove
                  about={`${fee.label}, ${describe(band, fee.base)}`}
                  consequence="The band below it applies instead. Without one, nothing is charged."
                  onEdit={() => setEditing(band)}
                  onRemove={() => remove(band.id)}
                />
              }
            />
          ))}
        </ul>
      </Group>
      {editing && (
        <BandDialog
          fee={fee}
          band={editing}
          others={bands.filter(({ id }) => id !== editing.id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
