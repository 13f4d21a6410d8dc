import { fieldNames, type FieldName } from '../../fields/listing-fields';
import type { Problems } from '../values/listing-values';

/** A step asks the values from its `first` up to the next step's, in the order of `listingFields`. */
export const steps = [
  { id: 'property', label: 'Property', first: 'listingType' },
  { id: 'location', label: 'Location', first: 'placeId' },
  { id: 'price', label: 'Price', first: 'price' },
  { id: 'photos', label: 'Photos', first: 'videos' },
  { id: 'details', label: 'Details', first: 'title' },
  { id: 'preview', label: 'Preview', first: undefined },
] as const;

export type Step = (typeof steps)[number];

export const findStep = (id: string | null): Step =>
  steps.find((step) => step.id === id) ?? steps[0];

export const stepOf = (name: FieldName): Step =>
  steps.findLast(({ first }) => first && fieldNames.indexOf(first) <= fieldNames.indexOf(name)) ??
  steps[0];

/** The values that have a problem, in the form's order: those of one step, or of all. */
export const faultyIn = (problems: Problems, step?: Step) =>
  fieldNames.filter((name) => problems[name] && (!step || stepOf(name) === step));
