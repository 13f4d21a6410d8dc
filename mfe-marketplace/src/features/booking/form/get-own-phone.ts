import { useAuth } from '@efie/contract';
import { skipToken } from '@reduxjs/toolkit/query/react';
import { bookingApi } from '../booking-api';

const { useOwnPhoneQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    ownPhone: build.query<{ phone: string | null }, string>({
      query: (userId) => (supabase) =>
        supabase.from('profile_details').select('phone').eq('user_id', userId).single(),
      // It is edited in another app, which cannot tell this one.
      keepUnusedDataFor: 0,
    }),
  }),
});

/** The number in the user's profile, once it is known. */
export function useOwnPhone() {
  return useOwnPhoneQuery(useAuth().user?.id ?? skipToken).data?.phone;
}
