import { rpc } from '@efie/contract';
import { api } from '../../api';

export interface MailSubscription {
  label: string;
  isSubscribed: boolean;
}

export const subscriptionApi = api.injectEndpoints({
  endpoints: (build) => ({
    mailSubscription: build.query({ query: rpc('mail_subscription') }),
  }),
});
