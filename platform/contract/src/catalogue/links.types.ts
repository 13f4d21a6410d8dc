/** A tab's id, and whatever that tab reads from the query. */
interface TabAddress {
  tab?: string;
  [parameter: string]: string | number | undefined;
}

/**
 * The destinations that cross teams, with their parameters. These are types only: at run time a
 * name is a string in a descriptor, so adding one needs no shell release. A change that would
 * break a caller takes a new version, offered beside the old one until nothing uses that.
 */
export interface Links {
  'account.admin@1': TabAddress;
  'account.dashboard@1': TabAddress;
  'account.login@1': { from?: string };
  'account.register@1': { from?: string };
  'content.agent@1': { id: number };
  'content.agents@1': Record<string, never>;
  'content.article@1': { slug: string };
  'content.faq@1': { search?: string };
  'content.privacy@1': Record<string, never>;
  'content.terms@1': Record<string, never>;
  'marketplace.add-listing@1': Record<string, never>;
  /** For admins. The lister is a user's id. */
  'marketplace.admin-listings@1': { lister?: string };
  'marketplace.agency@1': { id: number };
  'marketplace.appointment@1': { property?: number; agent?: number };
  'marketplace.contact@1': { property?: number; agent?: number };
  'marketplace.listing@1': { id: number };
  'marketplace.reserve@1': { id: number };
  /** Prices are in cedis. */
  'marketplace.search@1': {
    search?: string;
    type?: 'buy' | 'rent' | 'lease' | 'land';
    /** `home` is every residential kind. */
    propertyType?: string;
    location?: string;
    maxPrice?: number;
    agent?: number;
  };
  /** The calculator's own parameters, which fill in the application. */
  'mortgage.application@1': Record<string, string>;
  /** Amounts are in cedis. */
  'mortgage.calculator@1': { amount?: number; downPayment?: number; city?: string };
}

export type LinkName = keyof Links;
