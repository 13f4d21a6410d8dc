import { rpc } from '@efie/contract';
import { api } from '../../../api';

export const { useTakesRateAlertsQuery, useSetRateAlertsMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    takesRateAlerts: build.query({
      query: rpc('takes_rate_alerts', { get: true }),
      providesTags: ['RateAlerts'],
    }),
    setRateAlerts: build.mutation({
      query: rpc('set_rate_alerts'),
      invalidatesTags: ['RateAlerts'],
    }),
  }),
});
