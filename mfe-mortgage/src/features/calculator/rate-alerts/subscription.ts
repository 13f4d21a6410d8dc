import { api } from '../../../api';

export const { useTakesRateAlertsQuery, useSetRateAlertsMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    takesRateAlerts: build.query<boolean, undefined>({
      query: () => (supabase) => supabase.rpc('takes_rate_alerts', undefined, { get: true }),
      providesTags: ['RateAlerts'],
    }),
    setRateAlerts: build.mutation<null, boolean>({
      query: (subscribed) => (supabase) => supabase.rpc('set_rate_alerts', { subscribed }),
      invalidatesTags: ['RateAlerts'],
    }),
  }),
});
