import type { ListingStatus } from '../../../../shared/listing-summary';
import type { Selection } from '../types';

export type Action =
  'confirm' | 'Available' | 'Under Offer' | 'Let or Sold' | 'Withdrawn' | 'delete';

interface ActionRules {
  /** The statuses that it makes sense for. */
  from: ListingStatus[];
  label: string;
  effect: string;
  /** Completes "3 listings …". */
  done: string;
}

export const actions: Record<Action, ActionRules> = {
  confirm: {
    from: ['Available', 'Under Offer'],
    label: 'Still available',
    effect: 'Stays in search for another 60 days.',
    done: 'confirmed',
  },
  Available: {
    from: ['Draft', 'Under Offer', 'Let', 'Sold', 'Withdrawn'],
    label: 'Available',
    effect: 'Published, in search and open for viewings.',
    done: 'made available',
  },
  'Under Offer': {
    from: ['Available', 'Let', 'Sold', 'Withdrawn'],
    label: 'Under offer',
    effect: 'In search and open for viewings, with a badge.',
    done: 'marked as under offer',
  },
  'Let or Sold': {
    from: ['Available', 'Under Offer'],
    label: 'Let or sold',
    effect: 'Leaves search, but its link still opens. Upcoming viewings are cancelled.',
    done: 'marked as let or sold',
  },
  Withdrawn: {
    from: ['Available', 'Under Offer', 'Let', 'Sold'],
    label: 'Withdrawn',
    effect: 'Hidden from the public. Upcoming viewings are cancelled.',
    done: 'withdrawn',
  },
  delete: {
    from: ['Draft', 'Withdrawn'],
    label: 'Deleted',
    effect: 'Removed with its photos and reviews. This cannot be undone.',
    done: 'deleted',
  },
};

export const sizeOf = (selection: Selection) => Object.keys(selection).length;

/** The part of a selection that an action makes sense for. */
export const subjectsOf = (action: Action, selection: Selection): Selection =>
  Object.fromEntries(
    Object.entries(selection).filter(([, status]) => actions[action].from.includes(status)),
  );
