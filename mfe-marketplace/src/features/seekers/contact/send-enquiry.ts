import { rpc } from '@efie/contract';
import { api } from '../../../api';

export const { useSendEnquiryMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    sendEnquiry: build.mutation({ query: rpc('send_enquiry') }),
  }),
});
