/** What a field holds. The editor and the importer each know how to read and write every type. */
export type FieldType =
  | { is: 'text'; most: number }
  | { is: 'count'; least: number; most: number; unit?: 'months' }
  | { is: 'choice'; options: readonly string[] }
  /** In pesewas. */
  | { is: 'money'; isMonthly?: true }
  /** In months, typed with its unit. */
  | { is: 'duration' }
  | { is: 'flag'; yes: string; no: string };

/** The values that decide which other fields a listing has. */
export interface Kind {
  listingType: string;
  category: string;
  tenure: string;
  pricePeriod: string;
}

export const isHome = ({ category }: Kind) => category === 'Residential';
export const isLand = ({ category }: Kind) => category === 'Land';
export const isBuilding = (kind: Kind) => !isLand(kind);
export const isSale = ({ listingType }: Kind) => listingType === 'For Sale';
export const isLet = (kind: Kind) => !isSale(kind);

/** Only a lease can be priced for its whole term. */
export const isPricedWhole = ({ listingType, pricePeriod }: Kind) =>
  pricePeriod === 'term' && listingType === 'For Lease';
