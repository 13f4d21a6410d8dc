import { rpc } from '@efie/contract';
import { subscriptionApi } from './mail-subscription';

export const { useSetMailSubscriptionMutation } = subscriptionApi.injectEndpoints({
  endpoints: (build) => ({
    setMailSubscription: build.mutation<null, { token: string; subscribed: boolean }>({
      query: rpc('set_mail_subscription'),
      async onQueryStarted({ token, subscribed }, { dispatch, queryFulfilled }) {
        if (!(await queryFulfilled.catch(() => null))) return;
        dispatch(
          subscriptionApi.util.updateQueryData('mailSubscription', { token }, (subscription) => {
            if (subscription) subscription.isSubscribed = subscribed;
          }),
        );
      },
    }),
  }),
});
