import { rpc } from '@efie/contract';
import { api } from '../../api';

export const {
  useRequestNewsletterMutation,
  useNewsletterSubscriptionQuery,
  useSetNewsletterSubscriptionMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    requestNewsletter: build.mutation({ query: rpc('request_newsletter') }),
    newsletterSubscription: build.query({
      query: rpc('newsletter_subscription'),
      keepUnusedDataFor: 0,
    }),
    setNewsletterSubscription: build.mutation({ query: rpc('set_newsletter_subscription') }),
  }),
});
