import type { ListQuery, RecordPage } from '@efie/shared-ui';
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

interface ListingDecision {
  listing_id: number;
  decision: Decision;
  reason?: string;
  whole_lister: boolean;
}

export const { useAdminListingsQuery, useModerateListingMutation, useFeatureListingMutation } =
  adminApi.injectEndpoints({
    endpoints: (build) => ({
      adminListings: build.query<RecordPage<ModeratedListing>, ListQuery & { lister?: string }>({
        query: (query) => (supabase) => supabase.rpc('admin_listings', query),
        ...adminRead,
      }),
      moderateListing: build.mutation<number, ListingDecision>({
        query: (values) => (supabase) => supabase.rpc('moderate_listing', values),
        ...adminWrite,
      }),
      featureListing: build.mutation<null, { listing_id: number; featured: boolean }>({
        query: (values) => (supabase) => supabase.rpc('feature_listing', values),
        ...adminWrite,
      }),
    }),
  });
