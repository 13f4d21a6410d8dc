import { rpc } from '@efie/contract';
import { api } from '../../../api';

export const { useSendReportMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    sendReport: build.mutation({ query: rpc('send_report') }),
  }),
});
