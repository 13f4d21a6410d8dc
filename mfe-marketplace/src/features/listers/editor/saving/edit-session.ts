import type { QueryError } from '@efie/contract';
import { refusalMessage } from '@efie/shared-ui';
import type { SerializedError } from '@reduxjs/toolkit';
import type { FieldName } from '../../fields/listing-fields';
import type { EditableListing, Place, SaveAnswer } from '../types';
import { isSame, pickValues, type ListingValues } from '../values/listing-values';
import { readValues, type Reading } from '../values/read-values';
import { toValues } from '../values/to-values';
import { compareEdits, type Conflict } from './compare-edits';
import type { SaveRequest } from './editor-api';
import { unsavedCopy, type UnsavedCopy } from './unsaved-copy';

export const autosaveMilliseconds = 1500;

const uniqueViolation = '23505';

interface Held extends UnsavedCopy {
  isSaving?: boolean;
  failure?: string;
  conflict?: Conflict;
  takenReference?: string;
}

export type SessionState = Held & { reading: Reading };

type Send = (
  request: SaveRequest,
) => Promise<{ data?: SaveAnswer; error?: QueryError | SerializedError }>;

/**
 * One listing being edited. A draft saves itself when typing pauses. Anything else waits for
 * `save`, so that a half-typed price is never public. Until then edits are kept on the device.
 */
export function createEditSession(
  opened: EditableListing,
  places: Place[],
  send: Send,
  dollarRate?: number,
) {
  const copy = unsavedCopy(opened.id);
  const listeners = new Set<() => void>();
  const withReading = (held: Held) => ({
    ...held,
    reading: readValues(held.values, { ...held, places, dollarRate }),
  });
  const asStored = (stored: EditableListing) => ({
    stored,
    values: toValues(stored.fields, places),
  });

  let state: SessionState = withReading(copy.read() ?? asStored(opened));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();
  /** What the listing would be after each save that got no answer. */
  let unanswered: unknown[] = [];

  function set(changes: Partial<Held>) {
    const wasEdited = state.reading.edited.length > 0;
    state = withReading({ ...state, ...changes });
    if (state.reading.edited.length > 0) copy.write({ values: state.values, stored: state.stored });
    else if (wasEdited) copy.remove();
    listeners.forEach((listener) => listener());
  }

  /** Moves on to a later revision, unless someone else's changes must be shown first. */
  function meet(latest: EditableListing) {
    const conflict = compareEdits(state.stored, latest, state.reading, places);
    const isOwn = unanswered.some((fields) => isSame(fields, latest.fields));
    const isNews = conflict.clashes.length + conflict.additions.length > 0;
    set(isNews && !isOwn ? { conflict } : { stored: latest });
  }

  async function attempt(intent: 'autosave' | 'save' | 'publish'): Promise<boolean> {
    const { stored, reading, conflict } = state;
    const { changes } = reading;
    // Undoing an edit is work too, if the edit may have been stored.
    const hasWork =
      unanswered.length > 0 || (reading.edited.length > 0 && Object.keys(changes).length > 0);
    if (conflict || (intent === 'autosave' && stored.status !== 'Draft')) return false;
    if (!hasWork && intent !== 'publish') {
      if (state.failure) set({ failure: undefined });
      return true;
    }

    set({ isSaving: true, failure: undefined });
    const { id, revision } = stored;
    const { data, error = {} } = await send({
      id,
      revision,
      changes,
      publish: intent === 'publish',
    });

    if (data?.isSaved) {
      unanswered = [];
      set({ isSaving: false, stored: data.listing });
      return true;
    }
    if (data) {
      meet(data.listing);
      set({ isSaving: false });
      return attempt(intent);
    }
    if (error.code === uniqueViolation && changes.reference) {
      set({ isSaving: false, takenReference: changes.reference });
      return intent === 'autosave' && attempt(intent);
    }
    unanswered.push({ ...stored.fields, ...changes });
    set({ isSaving: false, failure: refusalMessage(error, 'Something went wrong. Try again.') });
    return false;
  }

  /** Saves take turns, each from the revision that the last one made. */
  function run(intent: Parameters<typeof attempt>[0]) {
    clearTimeout(timer);
    const turn = lastTurn.then(() => attempt(intent));
    lastTurn = turn.catch(() => undefined);
    return turn;
  }

  function edit(changes: Partial<Held>) {
    set(changes);
    clearTimeout(timer);
    timer = setTimeout(() => void run('autosave'), autosaveMilliseconds);
  }

  if (state.reading.edited.length === 0) {
    copy.remove();
    state = withReading(asStored(opened));
  }
  meet(opened);

  return {
    current: () => state,
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    change: (values: Partial<ListingValues>) => edit({ values: { ...state.values, ...values } }),
    /** Each tells whether all that can be saved now is. */
    autosave: () => run('autosave'),
    save: () => run('save'),
    publish: () => run('publish'),
    discard: () => set({ ...asStored(state.stored), failure: undefined }),
    /** Takes the other person's changes, except to the clashing values that are named. */
    combine: (keptHere: FieldName[]) => {
      if (!state.conflict) return;
      const { latest, theirs, clashes, additions } = state.conflict;
      const taken = [...additions, ...clashes.filter((name) => !keptHere.includes(name))];
      const values = { ...state.values, ...pickValues(theirs, taken) };
      edit({ stored: latest, values, conflict: undefined });
    },
  };
}

export type EditSession = ReturnType<typeof createEditSession>;
