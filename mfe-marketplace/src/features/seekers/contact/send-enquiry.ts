import { api } from '../../../api';
import type { Enquiry } from './enquiry-schema';

interface AddressedEnquiry extends Enquiry {
  requestKey: string;
  property?: number;
  agent?: number;
}

export const { useSendEnquiryMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    sendEnquiry: build.mutation<null, AddressedEnquiry>({
      query:
        ({ requestKey, property, agent, ...typed }) =>
        (supabase) =>
          supabase.rpc('send_enquiry', {
            ...typed,
            request_key: requestKey,
            property_id: property,
            agent_id: agent,
          }),
    }),
  }),
});
