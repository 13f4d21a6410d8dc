import { rpc } from '@efie/contract';
import { adminApi, adminRead, adminWrite } from '../admin-api';
import type { ModeratedListing } from '../listings/listings-api';

/** Listings of one property. In a dispute, the first is the one whose lister says otherwise. */
export interface Match {
  id: number;
  reason: string | null;
  listings: ModeratedListing[];
}

export const { useAdminMatchesQuery, useJoinListingsMutation, useSplitListingMutation } =
  adminApi.injectEndpoints({
    endpoints: (build) => ({
      adminMatches: build.query({ query: rpc('admin_matches'), ...adminRead }),
      joinListings: build.mutation({ query: rpc('join_listings'), ...adminWrite }),
      splitListing: build.mutation({ query: rpc('split_listing'), ...adminWrite }),
    }),
  });
