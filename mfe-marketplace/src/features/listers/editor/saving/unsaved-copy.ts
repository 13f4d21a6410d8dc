import { readDraft, removeDraft, writeDraft } from '../../../../shared/forms/draft-storage';
import type { EditableListing } from '../types';
import { emptyValues, type ListingValues } from '../values/listing-values';

export interface UnsavedCopy {
  values: ListingValues;
  /** What they were typed over, so that a change made elsewhere since is noticed. */
  stored: EditableListing;
}

/** Edits that the database does not hold yet, kept on this device. */
export function unsavedCopy(listingId: number) {
  const name = `listing:${listingId}`;
  return {
    read(): UnsavedCopy | undefined {
      const { values, stored } = readDraft<UnsavedCopy>(name)?.values ?? {};
      return stored && { values: { ...emptyValues, ...values }, stored };
    },
    write: (copy: UnsavedCopy) => writeDraft(name, copy, ''),
    remove: () => removeDraft(name),
  };
}
