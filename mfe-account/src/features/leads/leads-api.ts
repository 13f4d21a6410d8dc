import { keepLive, rpc } from '@efie/contract';
import { agencyApi } from '../agency/agency-api';

export const stages = {
  new: 'New',
  contacted: 'Contacted',
  viewing: 'Viewing',
  offer: 'Offer',
  won: 'Won',
  lost: 'Lost',
};

export interface Lead {
  /** Also its conversation's. */
  id: number;
  name: string;
  email: string;
  phone: string | null;
  subject: string;
  message: string;
  listingId: number | null;
  listingTitle: string | null;
  agentId: string | null;
  agentName: string;
  stage: keyof typeof stages;
  notes: string | null;
  /** The seeker has had no reply, and the lead no new stage, since they last wrote. */
  isUnanswered: boolean;
  createdAt: string;
  askedAt: string;
}

export const { useLeadsQuery, useUpdateLeadMutation } = agencyApi.injectEndpoints({
  endpoints: (build) => ({
    leads: build.query({
      query: rpc('list_leads'),
      providesTags: ['Agency'],
      keepUnusedDataFor: 0,
      onCacheEntryAdded: keepLive(agencyApi, () => [{ table: 'enquiries' }]),
    }),
    updateLead: build.mutation({ query: rpc('update_lead'), invalidatesTags: ['Agency'] }),
  }),
});
