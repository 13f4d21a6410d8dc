import { Button, ChoiceGroup, Dialog, FactList } from '@efie/shared-ui';
import { useState } from 'react';
import { listingFields, type FieldName } from '../../fields/listing-fields';
import styles from '../editor.module.css';
import type { Place } from '../types';
import { describeValue } from '../values/describe-value';
import type { Conflict } from './compare-edits';

interface ConflictDialogProps {
  conflict: Conflict;
  places: Place[];
  onCombine: (keptHere: FieldName[]) => void;
  onClose: () => void;
}

export function ConflictDialog({ conflict, places, onCombine, onClose }: ConflictDialogProps) {
  const { theirs, mine, clashes, additions } = conflict;
  const [choices, setChoices] = useState<Partial<Record<FieldName, string>>>({});
  const [hasTried, setTried] = useState(false);

  function combine() {
    setTried(true);
    if (clashes.some((name) => !choices[name])) return;
    onCombine(clashes.filter((name) => choices[name] === 'mine'));
  }

  return (
    <Dialog
      open
      title="Someone else has changed this listing"
      onClose={onClose}
      footer={<Button onClick={combine}>Combine the changes</Button>}
    >
      <div className={`${styles.stack} ${styles.comparison}`}>
        <p>
          It was saved from another device or tab while you were editing. Nothing has been
          overwritten{clashes.length > 0 ? ': choose what to keep.' : ', and your edits are kept.'}
        </p>
        {clashes.map((name) => (
          <ChoiceGroup
            key={name}
            variant="cards"
            label={listingFields[name].label}
            error={hasTried && !choices[name] && 'Choose which to keep'}
            value={choices[name] ?? ''}
            onValueChange={(choice) => setChoices({ ...choices, [name]: choice })}
            options={[
              {
                value: 'theirs',
                label: 'Theirs',
                description: describeValue(name, theirs, places),
              },
              { value: 'mine', label: 'Yours', description: describeValue(name, mine, places) },
            ]}
          />
        ))}
        {additions.length > 0 && (
          <div>
            <h3 className={styles.heading}>Their changes that will be kept</h3>
            <FactList
              layout="rows"
              facts={additions.map((name) => ({
                label: listingFields[name].label,
                value: describeValue(name, theirs, places),
              }))}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}
