import { rpc } from '@efie/contract';
import type { Review } from '../../seekers/reviews/types';
import { adminApi, adminRead, adminWrite } from '../admin-api';
import type { ModeratedListing } from '../listings/listings-api';

export interface Report {
  id: number;
  reason: string;
  details: string | null;
  status: 'Open' | 'Upheld' | 'Dismissed';
  /** Null for a visitor. */
  reporter: string | null;
  createdAt: string;
}

/** A listing or one of its reviews, with what has been reported about it. */
export interface Reported {
  /** That of its latest report. */
  id: number;
  listing: ModeratedListing;
  reviewId: number | null;
  /** Also null once it has been deleted. */
  review: Review | null;
  count: number;
  /** The ten latest. */
  reports: Report[];
}

export const {
  useAdminReportsQuery,
  useDismissReportsMutation,
  useModerateReviewMutation,
  useModerateDeletedListingMutation,
} = adminApi.injectEndpoints({
  endpoints: (build) => ({
    adminReports: build.query({ query: rpc('admin_reports'), ...adminRead }),
    dismissReports: build.mutation({ query: rpc('dismiss_reports'), ...adminWrite }),
    moderateDeletedListing: build.mutation({
      query: rpc('moderate_deleted_listing'),
      ...adminWrite,
    }),
    moderateReview: build.mutation({ query: rpc('moderate_review'), ...adminWrite }),
  }),
});
