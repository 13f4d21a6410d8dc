import { api } from '../../../api';
import type { ReportSubject, ReportValues } from './report-rules';

export const { useSendReportMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    sendReport: build.mutation<null, ReportSubject & ReportValues & { requestKey: string }>({
      query:
        ({ requestKey, listingId, reviewId, reason, details }) =>
        (supabase) =>
          supabase.rpc('send_report', {
            request_key: requestKey,
            listing_id: listingId,
            review_id: reviewId,
            reason,
            details,
          }),
    }),
  }),
});
