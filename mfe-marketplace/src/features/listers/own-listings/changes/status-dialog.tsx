import { useHost } from '@efie/contract';
import { Alert, Button, ChoiceGroup, Dialog, formatNumber, pluralise, ui } from '@efie/shared-ui';
import { useState } from 'react';
import styles from '../own-listings.module.css';
import type { OwnListing, Selection } from '../types';
import { actions, sizeOf, subjectsOf, type Action } from './actions';
import { ChangeProgress } from './change-progress';
import { useChangeListings } from './use-change-listings';

const choices: Action[] = ['Available', 'Under Offer', 'Let or Sold', 'Withdrawn', 'delete'];

export interface StatusQuestion {
  selection: Selection;
  /** Given when the question is about one row. */
  listing?: OwnListing;
}

function optionsFor({ selection, listing }: StatusQuestion) {
  const total = sizeOf(selection);
  const taken = listing && (listing.listingType === 'For Sale' ? 'Sold' : 'Let');

  return choices.flatMap((value) => {
    const { label, effect } = actions[value];
    const count = sizeOf(subjectsOf(value, selection));
    if (count === 0 || (value === 'Available' && listing?.isComplete === false)) return [];
    const reach = count < total ? ` Applies to ${formatNumber(count)} of those selected.` : '';
    return {
      value,
      label: (value === 'Let or Sold' && taken) || label,
      description: effect + reach,
    };
  });
}

interface StatusDialogProps extends StatusQuestion {
  onDone: () => void;
  onClose: () => void;
}

export function StatusDialog({ onDone, onClose, ...question }: StatusDialogProps) {
  const { toast } = useHost();
  const { change, progress } = useChangeListings();
  const [action, setAction] = useState<Action>();
  const [fault, setFault] = useState<string>();
  const { selection, listing } = question;

  async function save() {
    if (!action) return setFault('Choose a status.');
    setFault(undefined);
    const { isComplete, message } = await change(action, selection);
    if (!isComplete) return setFault(message);
    toast.success(message);
    onDone();
  }

  // Closing would hide work that carries on, and how it ends.
  const close = () => progress ?? onClose();
  const footer = (
    <>
      <Button variant="secondary" disabled={Boolean(progress)} onClick={close}>
        Go back
      </Button>
      <Button
        variant={action === 'delete' ? 'danger' : 'primary'}
        busy={Boolean(progress)}
        onClick={() => void save()}
      >
        {action === 'delete' ? 'Delete for good' : 'Save status'}
      </Button>
    </>
  );

  return (
    <Dialog open size="small" title="Change status" footer={footer} onClose={close}>
      <div className={ui.stack3}>
        {fault && <Alert tone="error">{fault}</Alert>}
        <ChangeProgress progress={progress} />
        <ChoiceGroup
          label={`Mark ${listing ? `“${listing.title}”` : pluralise(sizeOf(selection), 'listing')} as`}
          name="status"
          variant="cards"
          options={optionsFor(question)}
          className={styles.statuses}
          onValueChange={setAction}
        />
      </div>
    </Dialog>
  );
}
