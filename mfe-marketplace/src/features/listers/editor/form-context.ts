import { createContext, use } from 'react';
import type { FieldName } from '../fields/listing-fields';
import type { Choices, EditableListing } from './types';
import type { ListingValues, Problems } from './values/listing-values';
import type { Reading } from './values/read-values';

export interface ListingForm {
  values: ListingValues;
  reading: Reading;
  choices: Choices;
  /** Absent until the first step has been saved. */
  stored?: EditableListing;
  /** The problems of the fields that the lister has left, or tried to pass. */
  errors: Problems;
  change: (values: Partial<ListingValues>) => void;
  leave: (name: FieldName) => void;
}

export const FormContext = createContext<ListingForm | undefined>(undefined);

export function useListingForm() {
  const form = use(FormContext);
  if (!form) throw new Error('A field of a listing must be inside its form.');
  return form;
}
