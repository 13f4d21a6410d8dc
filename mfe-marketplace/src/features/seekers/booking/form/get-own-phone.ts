import { rpc, useAuth } from '@efie/contract';
import { bookingApi } from '../booking-api';

const { useOwnPhoneQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    ownPhone: build.query({
      query: rpc('own_phone', { get: true }),
      // It is edited in another app, which cannot tell this one.
      keepUnusedDataFor: 0,
    }),
  }),
});

/** The number in the user's profile, once it is known. */
export function useOwnPhone() {
  return useOwnPhoneQuery(undefined, { skip: !useAuth().user }).data;
}
