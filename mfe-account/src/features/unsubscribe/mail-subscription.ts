import { api } from '../../api';

export interface MailSubscription {
  label: string;
  isSubscribed: boolean;
}

export const subscriptionApi = api.injectEndpoints({
  endpoints: (build) => ({
    mailSubscription: build.query<MailSubscription | null, string>({
      query: (token) => (supabase) => supabase.rpc('mail_subscription', { token }),
    }),
  }),
});
