import { Alert, Button } from '@efie/shared-ui';
import { useState } from 'react';
import type { Place } from '../types';
import type { Conflict } from './compare-edits';
import { ConflictDialog } from './conflict-dialog';
import type { EditSession, SessionState } from './edit-session';

interface SaveNoticesProps {
  state: SessionState;
  session: EditSession;
  places: Place[];
}

export function SaveNotices({ state, session, places }: SaveNoticesProps) {
  const { conflict, failure, stored, reading } = state;
  const [putOff, setPutOff] = useState<Conflict>();
  const isDraft = stored.status === 'Draft';
  const [restored] = useState(() => (isDraft || !reading.edited.length ? undefined : stored));
  const button = (label: string, onClick: () => unknown) => (
    <Button variant="secondary" size="small" onClick={() => void onClick()}>
      {label}
    </Button>
  );

  if (conflict) {
    return (
      <>
        <Alert
          tone="warning"
          title="Your edits are not saved"
          action={button('Compare the changes', () => setPutOff(undefined))}
        >
          Someone else has changed this listing.
        </Alert>
        {putOff !== conflict && (
          <ConflictDialog
            conflict={conflict}
            places={places}
            onCombine={session.combine}
            onClose={() => setPutOff(conflict)}
          />
        )}
      </>
    );
  }
  if (failure) {
    return (
      <Alert
        tone="error"
        title="Not saved"
        action={isDraft && reading.edited.length > 0 && button('Try again', session.autosave)}
      >
        {failure} Your edits are kept on this device.
      </Alert>
    );
  }
  if (restored !== stored || reading.edited.length === 0) return null;
  return (
    <Alert action={button('Discard them', session.discard)}>
      The edits that you had not saved have been brought back.
    </Alert>
  );
}
