import { rpc } from '@efie/contract';
import type { ListingSummary, Moderation } from '../../../shared/listing-summary';
import { adminApi, adminRead, adminWrite } from '../admin-api';

/** From `private.moderated_listing`, or `private.deleted_listing`. */
export interface ModeratedListing extends ListingSummary {
  moderation: Moderation | null;
  listerId: string | null;
  listerName: string;
  isDeleted?: boolean;
}

export type Decision = 'approve' | 'refuse' | 'hide' | 'restore';

export const { useAdminListingsQuery, useModerateListingMutation, useFeatureListingMutation } =
  adminApi.injectEndpoints({
    endpoints: (build) => ({
      adminListings: build.query({ query: rpc('admin_listings'), ...adminRead }),
      moderateListing: build.mutation({ query: rpc('moderate_listing'), ...adminWrite }),
      featureListing: build.mutation({ query: rpc('feature_listing'), ...adminWrite }),
    }),
  });
