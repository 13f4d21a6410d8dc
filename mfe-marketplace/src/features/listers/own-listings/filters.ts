export const filterLabels = {
  all: 'All',
  unconfirmed: 'To confirm',
  available: 'Available',
  'under-offer': 'Under Offer',
  draft: 'Draft',
  let: 'Let',
  sold: 'Sold',
  withdrawn: 'Withdrawn',
};

export type Filter = keyof typeof filterLabels;

export const filters = Object.keys(filterLabels) as Filter[];
