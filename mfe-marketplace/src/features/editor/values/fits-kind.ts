import type { ListingValues, ValueName } from './listing-values';

type Rule = (values: ListingValues) => boolean;

const isHome: Rule = ({ category }) => category === 'Residential';
const isLand: Rule = ({ category }) => category === 'Land';
const isBuilding: Rule = (values) => !isLand(values);
const isSale: Rule = ({ listingType }) => listingType === 'For Sale';
const isLet: Rule = (values) => !isSale(values);

const rules: Partial<Record<ValueName, Rule>> = {
  bedrooms: isHome,
  bathrooms: isBuilding,
  furnishing: isBuilding,
  plotWidth: isLand,
  plotLength: isLand,
  tenure: isLand,
  yearsLeft: (values) => isLand(values) && values.tenure !== 'Freehold',
  grantor: isLand,
  documents: isLand,
  pricePeriod: isLet,
  vat: isSale,
  leaseTerm: isLet,
  advanceMonths: (values) => isLet(values) && periodOf(values) !== 'term',
  deposit: isLet,
  viewingFee: isLet,
};

/** Only a lease can be priced for its whole term. */
export const periodOf = ({ listingType, pricePeriod }: ListingValues) =>
  pricePeriod === 'term' && listingType !== 'For Lease' ? '' : pricePeriod;

/** Whether the form asks this of the kind of listing that is chosen. */
export const fitsKind = (name: ValueName, values: ListingValues) => rules[name]?.(values) ?? true;
