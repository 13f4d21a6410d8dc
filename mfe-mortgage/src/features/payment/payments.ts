import { rpc } from '@efie/contract';
import { api } from '../../api';
import type { Method, Outcome, Payment, Subject, Wallet } from './types';

type Order = Subject & Partial<Wallet> & { shown_amount: number; method: Method; outcome: Outcome };

const processingMilliseconds = 2000;

export const {
  usePaymentQuoteQuery,
  useLazyPaymentQuoteQuery,
  usePaymentPageQuery,
  useReceiptQuery,
  useMakePaymentMutation,
  useStartPaymentMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    paymentQuote: build.query({
      query: rpc('payment_quote', { get: true }),
      providesTags: ['Payments'],
    }),
    paymentPage: build.query({
      query: rpc('payment_page', { get: true }),
      providesTags: ['Payments'],
    }),
    receipt: build.query({ query: rpc('check_payment'), keepUnusedDataFor: 0 }),
    startPayment: build.mutation({ query: rpc('start_payment'), invalidatesTags: ['Payments'] }),
    makePayment: build.mutation<Payment, Order>({
      // The simulated wait runs beside the request, so a slow connection does not add to it.
      query: (order) => async (supabase) => {
        const processing = new Promise((resolve) => setTimeout(resolve, processingMilliseconds));
        const answer = await supabase.rpc('make_payment', order);
        if (!answer.error) await processing;
        return answer;
      },
      // After a refusal too, which may mean that the amount has changed.
      invalidatesTags: ['Payments'],
    }),
  }),
});
