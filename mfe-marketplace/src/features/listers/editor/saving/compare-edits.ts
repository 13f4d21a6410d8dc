import { fieldNames } from '../../fields/listing-fields';
import type { EditableListing, Place } from '../types';
import { isSame } from '../values/listing-values';
import type { Reading } from '../values/read-values';
import { toValues } from '../values/to-values';

/** What someone else has changed since `stored` was read, set against the edits made here. */
export function compareEdits(
  stored: EditableListing,
  latest: EditableListing,
  { settled, edited }: Reading,
  places: Place[],
) {
  const before = toValues(stored.fields, places);
  const theirs = toValues(latest.fields, places);
  const differing = fieldNames.filter(
    (name) => !isSame(theirs[name], before[name]) && !isSame(theirs[name], settled[name]),
  );
  return {
    latest,
    theirs,
    mine: settled,
    /** Changed by both, differently. */
    clashes: differing.filter((name) => edited.includes(name)),
    /** Changed only by them. */
    additions: differing.filter((name) => !edited.includes(name)),
  };
}

export type Conflict = ReturnType<typeof compareEdits>;
