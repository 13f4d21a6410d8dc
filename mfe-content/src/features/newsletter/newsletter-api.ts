import { rpc } from '@efie/contract';
import { api } from '../../api';

export const {
  useRequestNewsletterMutation,
  useNewsletterSubscriptionQuery,
  useSetNewsletterSubscriptionMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    requestNewsletter: build.mutation<null, string>({
      query: (email) => (supabase) => supabase.rpc('request_newsletter', { email }),
    }),
    newsletterSubscription: build.query<{ isSubscribed: boolean } | null, string>({
      query: (token) => (supabase) => supabase.rpc('newsletter_subscription', { token }),
      keepUnusedDataFor: 0,
    }),
    setNewsletterSubscription: build.mutation({ query: rpc('set_newsletter_subscription') }),
  }),
});
